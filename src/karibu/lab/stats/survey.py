"""Goes through a folder of records, a few at a time."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.lab.stats.ledger import Ledger
from karibu.lab.stats.observing import LeftOut, Observed, Setting, observe_files
from karibu.text.system import cause_of
from karibu.workers import workers

MOST_SETTINGS = 20
MOST_NAMED = 5
_FILES_A_TASK = 50


class Survey:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = sum(1 for _ in self._records())
        if not self.files:
            raise InvalidInput("stats-no-records", path=folder)
        self.left_out: Counter[str] = Counter()
        self.unreadable: list[LeftOut] = []
        """The first few, by name."""
        self._ledgers: dict[Setting, Ledger] = {}

    @property
    def ledgers(self) -> list[Ledger]:
        """One for each setting, the most played first."""
        return sorted(self._ledgers.values(), key=lambda ledger: (-ledger.games, ledger.setting))

    def read(self, jobs: int | None, progress: Callable[[float], None]) -> None:
        records, done = self._records(), 0
        tasks = ((paths,) for paths in iter(lambda: list(islice(records, _FILES_A_TASK)), []))
        # A worker takes longer to start than a few records take to read.
        with (
            workers(1 if jobs is None and self.files <= 4 * _FILES_A_TASK else jobs) as pool,
            closing(pool.as_finished(observe_files, tasks)) as finished,
        ):
            for _, games in finished:
                for game in games:
                    self._add(game)
                done += len(games)
                progress(done / self.files)

    def _records(self) -> Iterator[str]:
        # Path.glob would hold every name at once.
        try:
            with os.scandir(self.folder) as entries:
                for entry in entries:
                    if entry.name.lower().endswith(".karibu") and entry.name[0] != "." and entry.is_file():
                        yield entry.path
        except OSError as error:
            raise InvalidInput("stats-cannot-read", path=self.folder, cause=cause_of(error)) from None

    def _add(self, game: Observed | LeftOut) -> None:
        if isinstance(game, LeftOut):
            self.left_out[game.why] += 1
            if game.error:
                self.unreadable = sorted([*self.unreadable, game], key=lambda left: left.name)[:MOST_NAMED]
            return
        if game.setting not in self._ledgers:
            if len(self._ledgers) == MOST_SETTINGS:
                raise InvalidInput("stats-too-many-settings", most=MOST_SETTINGS)
            self._ledgers[game.setting] = Ledger(game.setting)
        self._ledgers[game.setting].add(game)
