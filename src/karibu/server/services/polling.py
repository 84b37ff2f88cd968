"""Long polling: what a socket would push, for clients whose socket does not get through."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from karibu import KaribuError
from karibu.server.schemas.requests import Hello, Poll
from karibu.server.services.presence import Watch
from karibu.server.services.tables import Tables
from karibu.server.services.watcher import Watcher

HOLD_SECONDS = 20
"""Less than the 30 seconds after which the least patient proxies give up."""
LINGER_SECONDS = 5
"""A client still counts as present for so long after a poll, or it would come and go with every answer."""

_NOTHING_NEW = b'{"mark":null,"table":null}'

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Poller:
    """One client's run of polls. It counts as one socket."""

    watch: Watch
    held: asyncio.Timeout | None = None
    leaving: asyncio.TimerHandle | None = None


class Polling:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._pollers: dict[tuple[str, str, str], _Poller] = {}
        self._advised = False

    async def answer(self, id: str, client: str, token: str | None, poll: Poll) -> bytes:
        """A `Polled`, as soon as the table differs from what the client has."""
        key = id, client, poll.watcher
        poller = self._take_over(key)
        poller.held = held = asyncio.timeout(HOLD_SECONDS)
        linger = LINGER_SECONDS
        try:
            with suppress(TimeoutError):
                async with held:
                    return await self._next(poller.watch, token, poll)
            return _NOTHING_NEW
        except KaribuError:
            linger = 0
            raise
        finally:
            if poller.held is held:
                poller.held = None
                poller.leaving = asyncio.get_running_loop().call_later(linger, self._leave, key)

    async def _next(self, watch: Watch, token: str | None, poll: Poll) -> bytes:
        watcher = Watcher(self._tables, watch)
        # The token was never in a body, so it need not fit one's limits to be refused as wrong.
        hello = Hello.model_construct(token=token, seat=poll.seat, since=poll.since, frames=poll.frames)
        await watcher.greet(hello)
        if poll.socket_failed:
            self._advise()
        mark, table = await watcher.after(poll.mark, poll.chat_after)
        return b'{"mark":"%b","table":%b}' % (mark.encode(), table)

    def _take_over(self, key: tuple[str, str, str]) -> _Poller:
        """A poll ends the one before it, so one place among the sockets never holds two requests."""
        poller = self._pollers.get(key)
        if poller is None:
            poller = _Poller(Watch(*key[:2]))
            self._tables.presence.enter(poller.watch)
            self._pollers[key] = poller
        if poller.leaving:
            poller.leaving.cancel()
        if poller.held and not poller.held.expired():
            poller.held.reschedule(0)
        return poller

    def _leave(self, key: tuple[str, str, str]) -> None:
        self._tables.presence.leave(self._pollers.pop(key).watch)

    def _advise(self) -> None:
        if not self._advised:
            self._advised = True
            log.warning(
                "A browser cannot open a WebSocket to this server, and uses long polling instead. If a proxy "
                "is in front, have it use HTTP/1.1 and pass on the Upgrade and Connection headers: see "
                "docs/proxy.md. This is said only once."
            )
