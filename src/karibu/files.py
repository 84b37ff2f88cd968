"""Where a user's files are kept, and how each is written whole or not at all."""

import os
import secrets
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from karibu.engine.errors import KaribuError
from karibu.text.system import cause_of

# On Windows a virus scanner holds each new file for a moment, and it cannot be renamed meanwhile.
_RETRY_PAUSES = (0.01, 0.05, 0.1, 0.25, 0.5)


class CannotWrite(KaribuError):
    """A file that could not be written. What it held before is still there."""


def data_folder() -> Path:
    """KARIBU_DATA, or the platform's own place. It may not exist yet."""
    chosen = os.environ.get("KARIBU_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("karibu", appauthor=False)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a `CannotWrite` that names the path and the cause."""
    try:
        yield
    except OSError as error:
        raise CannotWrite("file-cannot-write", path=path, cause=cause_of(error)) from None


def replace_file(path: Path, content: bytes, *, durable: bool = True) -> None:
    """The file holds the old content or the new, even after a kill, and after a power cut if `durable`.

    It keeps its permissions, and a link to it stays a link.
    """
    with writing(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise CannotWrite("file-not-ordinary", path=path)
        draft = target.with_name(f"{_draft_prefix(target)}{secrets.token_hex(4)}")
        try:
            with draft.open("xb") as file:
                with suppress(FileNotFoundError):
                    shutil.copymode(target, draft)
                file.write(content)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            _rename(draft, target)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def move_into_place(draft: Path, target: Path) -> None:
    """For a file too large for memory, which has been written on the same disk under another name."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    _rename(draft, target)


def remove_drafts(path: Path) -> None:
    """Clears what a killed writer left beside the file. Call it only when nobody else writes the file."""
    target = Path(os.path.realpath(path))
    with suppress(OSError):
        for draft in target.parent.glob(f"{_draft_prefix(target)}*"):
            draft.unlink()


def _draft_prefix(target: Path) -> str:
    # A checksum in place of the name, which may be as long as a name can be already.
    return f".karibu-part-{zlib.crc32(os.fsencode(target.name)):08x}-"


def _rename(draft: Path, target: Path) -> None:
    for pause in _RETRY_PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)
