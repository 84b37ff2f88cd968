"""Reads a record's file, and keeps a running game's file its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from karibu.engine.errors import InvalidInput, KaribuError
from karibu.engine.record import MAX_RECORD_BYTES
from karibu.files import data_folder, remove_drafts, replace_file, writing
from karibu.text.system import cause_of

SUFFIX = ".karibu"


def read_record(path: Path) -> bytes:
    """The file, or standard input for `-`: no more of it than shows that it is too large."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
        with path.open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise InvalidInput("terminal-cannot-read", path=path, cause=cause_of(error)) from None


def saved_games(game: str | None) -> list[Path]:
    """The files in the data folder, the one last played first."""
    paths = [path for path in _folder().glob(f"{game or '*'}-*{SUFFIX}") if path.is_file()]
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


class SaveFile:
    """A file that this process alone may write, until `close`. A killed process lets go of it too."""

    def __init__(self, path: Path) -> None:
        self.shown = path
        with writing(path):
            # A link is followed, so that two names for one file share one lock.
            self._path = Path(os.path.realpath(path))
            if str(path) == "-" or (self._path.exists() and not self._path.is_file()):
                raise InvalidInput("terminal-not-a-file", path=path)
            self._lock_path = self._path.with_name(f".{self._path.name}.karibu-lock")
            # The lock would make missing folders, and reports some other failures as being held.
            self._lock_path.touch()
            self._lock = FileLock(self._lock_path, blocking=False)
            try:
                self._lock.acquire()
            except Timeout:
                raise InvalidInput("terminal-file-in-use", path=path) from None
        with self.closed_on_failure():
            self.contents = self._on_disk()

    @classmethod
    def new(cls, path: Path) -> "SaveFile":
        file = cls(path)
        if file.contents:
            file.close()
            raise InvalidInput("terminal-file-exists", path=path)
        return file

    @classmethod
    def in_data_folder(cls, game: str, kind: str = "games") -> "SaveFile":
        folder = _folder(kind)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidInput("terminal-no-data-folder", path=folder, cause=cause_of(error)) from None
        names = _free_names(folder / f"{game}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}")
        while True:
            try:
                return cls.new(next(names))
            except InvalidInput as error:
                if error.code not in ("terminal-file-in-use", "terminal-file-exists"):
                    raise

    def write(self, text: str) -> None:
        """Replace the file in one step, unless something else has written to it."""
        if self._on_disk() not in (self.contents, b""):
            raise InvalidInput("terminal-file-changed", path=self.shown)
        contents = text.encode()
        replace_file(self.shown, contents)
        self.contents = contents

    def is_intact(self) -> bool:
        """Whether it still holds what was last written to it."""
        with suppress(InvalidInput):
            return self._on_disk() == self.contents
        return False

    def back_up(self) -> Path:
        """Keep the file as it is now, under another name."""
        copy = next(_free_names(self._path.with_name(f"{self._path.name}.bak")))
        replace_file(copy, self.contents)
        return copy

    @contextmanager
    def closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        remove_drafts(self._path)
        with suppress(OSError):
            # Removed while it is still held, so nobody can be handed a lock on a file that is gone.
            self._lock_path.unlink()
        self._lock.release()

    def _on_disk(self) -> bytes:
        return read_record(self._path) if os.path.lexists(self._path) else b""


def is_in_use(path: Path) -> bool:
    """Whether a running game holds the file."""
    try:
        SaveFile(path).close()
    except KaribuError as error:
        return error.code == "terminal-file-in-use"
    return False


def _folder(kind: str = "games") -> Path:
    return data_folder() / kind


def _free_names(first: Path) -> Iterator[Path]:
    for number in count(1):
        path = first if number == 1 else first.with_stem(f"{first.stem}-{number}")
        if not os.path.lexists(path):
            yield path
