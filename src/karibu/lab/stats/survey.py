"""Goes through a file or a folder of records, a few at a time."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.lab.stats.differences import Comparison, comparisons
from karibu.lab.stats.observing import LeftOut, Observed, Setting, observe_files
from karibu.lab.stats.totals import Totals
from karibu.text.system import cause_of
from karibu.workers import workers

MOST_SETTINGS = 20
MOST_NAMED = 5
_BYTES_A_TASK = 250_000
_BYTES_TO_OPEN = 500


class Survey:
    def __init__(self, source: Path) -> None:
        self._source = source
        self._size = sum(size for _, size in self._files())
        if not self._size:
            raise InvalidInput("stats-no-records", path=source)
        self.left_out: Counter[str] = Counter()
        self.unreadable: list[LeftOut] = []
        """The first few, by name."""
        self._totals: dict[Setting, Totals] = {}

    @property
    def all_totals(self) -> list[Totals]:
        """One for each setting, the most played first."""
        return sorted(self._totals.values(), key=lambda totals: (-totals.games, totals.setting))

    @property
    def comparisons(self) -> list[Comparison]:
        return list(comparisons(self.all_totals))

    def read(self, jobs: int | None, progress: Callable[[float], None]) -> None:
        sizes: deque[int] = deque()
        done = 0

        def tasks() -> Iterator[tuple[list[str]]]:
            for paths, size in self._batches():
                sizes.append(size)
                yield (paths,)

        # A worker takes longer to start than a few records take to read.
        with (
            workers(1 if jobs is None and self._size <= 4 * _BYTES_A_TASK else jobs) as pool,
            closing(pool.map(observe_files, tasks())) as finished,
        ):
            for games in finished:
                for game in games:
                    self._add(game)
                done += sizes.popleft()
                progress(min(1, done / self._size))

    def _batches(self) -> Iterator[tuple[list[str], int]]:
        paths, total = [], 0
        for path, size in self._files():
            paths.append(path)
            total += size
            if total >= _BYTES_A_TASK:
                yield paths, total
                paths, total = [], 0
        if paths:
            yield paths, total

    def _files(self) -> Iterator[tuple[str, int]]:
        """Each path with its size, in which an empty file counts for a little."""
        try:
            if self._source.is_file():
                yield str(self._source), self._source.stat().st_size + _BYTES_TO_OPEN
                return
            # Path.glob would hold every name at once.
            with os.scandir(self._source) as entries:
                for entry in entries:
                    if entry.name.lower().endswith(".karibu") and entry.name[0] != "." and entry.is_file():
                        yield entry.path, entry.stat().st_size + _BYTES_TO_OPEN
        except OSError as error:
            raise InvalidInput("stats-cannot-read", path=self._source, cause=cause_of(error)) from None

    def _add(self, game: Observed | LeftOut) -> None:
        if isinstance(game, LeftOut):
            self.left_out[game.why] += 1
            if game.error:
                self.unreadable = sorted([*self.unreadable, game], key=lambda left: left.name)[:MOST_NAMED]
            return
        if game.setting not in self._totals:
            if len(self._totals) == MOST_SETTINGS:
                raise InvalidInput("stats-too-many-settings", most=MOST_SETTINGS)
            self._totals[game.setting] = Totals(game.setting)
        self._totals[game.setting].add(game)
