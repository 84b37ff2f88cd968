"""The folder that takes a contest's records."""

import os
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.files import replace_file
from karibu.lab.arena.contest import Contest


class Archive:
    """Whatever would stop a record's being written is refused before any game is played."""

    def __init__(self, folder: Path, contest: Contest) -> None:
        self._folder = folder
        self._prefix = f"{contest.game}-{contest.seed}-"
        self._digits = len(str(contest.games))
        if folder.exists() and not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InvalidInput("arena-bad-folder", path=folder)
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob(f"{self._prefix}*.karibu")):
            raise InvalidInput("arena-records-exist", path=folder, seed=str(contest.seed))

    def add(self, number: int, record: str) -> None:
        path = self._folder / f"{self._prefix}{number + 1:0{self._digits}}.karibu"
        replace_file(path, record.encode(), durable=False)
