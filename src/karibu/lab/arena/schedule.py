"""Shares a contest's games among the workers."""

from collections.abc import Generator, Iterator
from contextlib import closing

from karibu.lab.arena.contest import Contest
from karibu.lab.arena.outcome import Played
from karibu.lab.arena.watch import WATCH, play_games
from karibu.workers import Pool

# Long enough to dwarf the cost of sending a task; short enough that the bar moves, and Ctrl-C loses little.
_SECONDS_A_TASK = 0.2


def batches(contest: Contest, pool: Pool) -> Generator[list[Played], None, None]:
    """The games as they finish. How they are batched follows the clock, but no game's outcome does."""
    size = 1

    def tasks() -> Iterator[tuple[Contest, range]]:
        start = 0
        while start < contest.games:
            # They shrink towards the end, so that the workers finish together.
            stop = start + max(1, min(size, (contest.games - start) // (2 * pool.size)))
            yield contest, range(start, stop)
            start = stop

    try:
        with closing(pool.as_finished(play_games, tasks(), seconds=None)) as finished:
            for _, (games, seconds) in finished:
                size = min(4 * len(games), int(len(games) * _SECONDS_A_TASK / seconds))
                yield games
    finally:
        WATCH.dismiss()
