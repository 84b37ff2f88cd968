"""The folder that takes a contest's records."""

import os
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.files import CannotWrite, replace_file, writing
from karibu.lab.arena.contest import Contest


class Archive:
    """A folder that cannot take them is refused before any game is played."""

    def __init__(self, folder: Path, contest: Contest) -> None:
        self._folder = folder
        self._prefix = f"{contest.game}-{contest.seed}-"
        self._digits = len(str(contest.games))
        self._lost = 0
        self._first_failure: CannotWrite | None = None
        if folder.exists() and not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InvalidInput("arena-bad-folder", path=folder)
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob(f"{self._prefix}*.karibu")):
            raise InvalidInput("arena-records-exist", path=folder, seed=str(contest.seed))

    def add(self, number: int, record: str) -> None:
        """A record that cannot be written does not stop the games: `check` tells of it."""
        path = self._folder / f"{self._prefix}{number + 1:0{self._digits}}.karibu"
        try:
            replace_file(path, record.encode(), durable=False)
        except CannotWrite as failure:
            self._lost += 1
            self._first_failure = self._first_failure or failure

    def check(self) -> None:
        if self._first_failure:
            raise CannotWrite("arena-records-lost", count=self._lost, cause=str(self._first_failure))
