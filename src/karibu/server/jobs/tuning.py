"""Settings of the whole process that keep a busy server quick, and whether it is busy."""

import asyncio
import gc
import sys
import time

from karibu.server.cost import has_long_work
from karibu.workers.resources import allow_open_files

STEP_SECONDS = 0.1
SWEEP_SECONDS = 300
BUSY_SHARE = 0.2


def allow_many_sockets() -> None:
    allow_open_files(65_536)


class _Load:
    def __init__(self) -> None:
        self._last_look = time.monotonic(), time.process_time()
        self._busy_until = 0.0

    def is_busy(self) -> bool:
        """Whether this process has lately used much of a core."""
        now, cpu = time.monotonic(), time.process_time()
        then, cpu_then = self._last_look
        if now - then > 1:
            self._last_look = now, cpu
            if cpu - cpu_then > BUSY_SHARE * (now - then):
                self._busy_until = now + 10
        return now < self._busy_until


server_is_busy = _Load().is_busy


async def collect_in_small_steps() -> None:
    """Python's own schedule walks every table and socket again and again, for 0.2 s when there are 1,000.

    Here each object is looked at once, soon after it is made. All of them are looked at again only if their
    number has doubled, which is checked every few minutes.
    """
    gc.disable()
    try:
        swept_at_size = 0
        while True:
            if sys.getallocatedblocks() > 2 * swept_at_size:
                gc.unfreeze()
                gc.collect()
                swept_at_size = sys.getallocatedblocks()
            sweep_at = time.monotonic() + SWEEP_SECONDS
            while time.monotonic() < sweep_at:
                await _collect_the_new()
    finally:
        gc.enable()


async def _collect_the_new() -> None:
    gc.collect()
    gc.freeze()
    # Long work, such as reading a record, makes objects so fast that a usual step would hold everyone up.
    await asyncio.sleep(STEP_SECONDS / 10 if has_long_work() else STEP_SECONDS)
