"""What runs in a bot's process. It is given a view and nothing else, so it cannot peek."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import karibu
from karibu.bots import LEVELS
from karibu.coach.shapes import Hint

_SEARCHING = LEVELS[LEVELS.index("strong") :]


def start(niceness: int = 5) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops this process.
    threading.Thread(target=_follow_the_server, daemon=True).start()
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # Or NumPy would take every core.
        os.environ.setdefault(variable, "1")
    karibu.bot(LEVELS[-1])  # Loading it takes time, which would otherwise show in its first real reaction.
    if hasattr(os, "nice"):
        os.nice(niceness)


def think(level: str, view: dict[str, Any], seconds: float, server_is_busy: bool) -> tuple[str, float]:
    """The move, and how long it took."""
    began = time.monotonic()
    legal, bot = view["legal_moves"], karibu.bot(level, seconds=seconds)
    if len(legal) == 1:
        move = legal[0]
    elif server_is_busy and level in _SEARCHING:
        # In a thread of its own, since a priority that is given up cannot be had back.
        with ThreadPoolExecutor(1, initializer=use_idle_time_only) as thread:
            move = thread.submit(bot.choose, view).result()
    else:
        move = bot.choose(view)
    return move, time.monotonic() - began


def advise(view: dict[str, Any], server_is_busy: bool) -> Hint:
    from karibu.coach.hints import hint

    with ThreadPoolExecutor(1, initializer=use_idle_time_only if server_is_busy else None) as thread:
        return thread.submit(hint, view).result()


def use_idle_time_only(process: int = 0) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(process, os.SCHED_IDLE, os.sched_param(0))


def _follow_the_server() -> None:
    """A server that is killed has no chance to stop its workers."""
    server = multiprocessing.parent_process()
    if server:
        server.join()
        os._exit(0)
