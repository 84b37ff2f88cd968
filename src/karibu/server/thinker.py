"""What runs in a bot's process. It is given a view and nothing else, so it cannot peek."""

import multiprocessing
import os
import signal
import threading
import time
from typing import Any

import karibu
from karibu.bots import LEVELS


def start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops this process.
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_follow_the_server, daemon=True).start()
    karibu.bot(LEVELS[-1])  # Loading it takes time, which would otherwise show in its first real reaction.


def think(level: str, view: dict[str, Any], seconds: float) -> tuple[str, float]:
    """The move, and how long it took."""
    began = time.monotonic()
    legal = view["legal_moves"]
    move = legal[0] if len(legal) == 1 else karibu.bot(level, seconds=seconds).choose(view)
    return move, time.monotonic() - began


def _follow_the_server() -> None:
    """A server that is killed has no chance to stop its workers."""
    server = multiprocessing.parent_process()
    if server:
        server.join()
        os._exit(0)
