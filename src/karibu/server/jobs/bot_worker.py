"""What runs in the server's child processes. A bot or a hint is given one view, so it cannot peek."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import karibu
from karibu.bots import LEVELS
from karibu.bots.levels import FIRST_WITH_NET
from karibu.club import bot_ratings
from karibu.coach.shapes import Hint
from karibu.workers.child import Progress
from karibu.workers.resources import use_idle_time_only

Result = TypeVar("Result")

REPORT_SECONDS = 0.2

_SEARCHING = LEVELS[LEVELS.index(FIRST_WITH_NET) :]


def load_search() -> None:
    """Loading takes time, which would otherwise show in a bot's first real reaction."""
    karibu.bot(LEVELS[-1])


def choose(
    level: str,
    view: dict[str, Any],
    events: list[dict[str, Any]],
    seconds: float | None,
    server_is_busy: bool,
) -> tuple[str, float]:
    """The move, and how long it took. A level needs only the latest events, so a new bot serves each time.

    With no `seconds` its effort is counted, so it plays as well as its rating says under any load.
    """
    began = time.monotonic()
    bot = karibu.bot(level, seconds=seconds, iterations=None if seconds else bot_ratings.ITERATIONS)
    if observe := getattr(bot, "observe", None):
        observe(events)
    searches = level in _SEARCHING and len(view["legal_moves"]) > 1
    move = _in_idle_time(bot.choose, view) if server_is_busy and searches else bot.choose(view)
    return move, time.monotonic() - began


def hint(view: dict[str, Any], server_is_busy: bool) -> Hint:
    from karibu.coach import hints  # Here, since the server itself has no use for NumPy.

    return _in_idle_time(hints.hint, view) if server_is_busy else hints.hint(view)


def review(record: str, seats: list[int], progress: Progress) -> str:
    from karibu.table.reviews import review_record

    return json.dumps(review_record(record, seats, _now_and_then(progress)))


def notebook_review(record: str, progress: Progress) -> str:
    from karibu.cardboard.notebook import Notebook
    from karibu.cardboard.review import review_notebook

    return json.dumps(review_notebook(Notebook.read(record), _now_and_then(progress)))


def _now_and_then(progress: Progress) -> Callable[[float], None]:
    reported_at = 0.0

    def report(share: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > REPORT_SECONDS:
            reported_at = time.monotonic()
            progress(share)

    return report


def _in_idle_time(search: Callable[[dict[str, Any]], Result], view: dict[str, Any]) -> Result:
    # In a thread of its own, since a priority that is given up cannot be had back.
    with ThreadPoolExecutor(1, initializer=use_idle_time_only) as thread:
        return thread.submit(search, view).result()
