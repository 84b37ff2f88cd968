"""The event loop for Windows.

Python's default loop there closes the listening socket for good when one accept fails, as it does when a
client hangs up at that moment. Its other loop cannot hold more than 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

_PAUSE_SECONDS = 0.01  # A failure that lasts, such as a lack of memory, must not take a whole core.


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    """The next client that stays. It fails only once the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE_SECONDS)


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Python also logs each failed accept, from a task of its own. Anyone could fill the log that way."""
    task = context.get("future")
    from_accept = isinstance(task, asyncio.Task) and getattr(task.get_coro(), "__name__", "") == "accept_coro"
    if not (from_accept and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(accept_next(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop
