"""Settings of the whole process that keep a busy server quick."""

import asyncio
import gc
import sys
from contextlib import suppress

STEP_SECONDS = 0.1
SWEEP_SECONDS = 300


def allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def collect_in_small_steps() -> None:
    """Python's own schedule walks every table and socket again and again, for 0.2 s when there are 1,000.

    Here each object is looked at once, soon after it is made. All of them are looked at again only if their
    number has doubled, which is checked every few minutes.
    """
    swept_at_size = 0
    while True:
        if sys.getallocatedblocks() > 2 * swept_at_size:
            gc.unfreeze()
            gc.collect()
            swept_at_size = sys.getallocatedblocks()
        for _ in range(round(SWEEP_SECONDS / STEP_SECONDS)):
            gc.collect()
            gc.freeze()
            await asyncio.sleep(STEP_SECONDS)
