"""Empties the outbox: sends each notice that still holds to a person who is away, until it is taken."""

import asyncio
import logging
import math
from contextlib import suppress
from typing import Literal

from karibu.server.push.message import message
from karibu.server.refusal import Refusal
from karibu.server.services.notices import Notices
from karibu.server.services.tables import Tables
from karibu.server.store import meeting, outbox, subscriptions, turn_notices
from karibu.server.store.outbox import Waiting

LOOK_AGAIN_SECONDS = 15.0
HERE_SECONDS = 90.0
"""Someone who is still here after so long has seen it. A phone that has gone to sleep looks here for less."""
RETRY_SECONDS = (10, 60, 300, 1_800, 7_200)
AT_ONCE = 32

_GONE = (404, 410)
_PASSING = (408, 429)

log = logging.getLogger(__name__)


class NoticeSender:
    def __init__(self, tables: Tables, notices: Notices) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._notices = notices
        self._sending: dict[str, asyncio.Task[None]] = {}
        self._complained_at = -math.inf

    async def send_due(self) -> list[asyncio.Task[None]]:
        """Begin on the notices that are due. A service that hangs holds up no other."""
        now = self._tables.clock.now()
        begun = []
        for waiting in await self._database.read(lambda at: outbox.due(at, now, AT_ONCE)):
            if waiting.id not in self._sending and len(self._sending) < AT_ONCE:
                self._sending[waiting.id] = asyncio.create_task(self._handle(waiting))
                begun.append(self._sending[waiting.id])
        return begun

    async def close(self) -> None:
        tasks = list(self._sending.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _handle(self, waiting: Waiting) -> None:
        try:
            await self._decide(waiting)
        except Refusal:
            pass  # The database is away, and the notice stays in it.
        except Exception:
            log.exception("A notice could not be sent, and is dropped.")
            with suppress(Refusal):
                await self._drop(waiting)
        finally:
            del self._sending[waiting.id]

    async def _decide(self, waiting: Waiting) -> None:
        age = self._tables.clock.now() - waiting.made_at
        origin = self._notices.origin_of(waiting.subscription.endpoint)  # The setting may have changed.
        if origin is None or age >= waiting.notice.seconds or waiting.attempts > len(RETRY_SECONDS):
            await self._drop(waiting)
            return
        match await self._whereabouts(waiting):
            case "away":
                await self._send(waiting, origin, math.ceil(waiting.notice.seconds - age))
            case "here" if age < HERE_SECONDS:
                await self._put_off(waiting, LOOK_AGAIN_SECONDS)
            case _:
                await self._drop(waiting)

    async def _whereabouts(self, waiting: Waiting) -> Literal["here", "away", "not-needed"]:
        person_id, id = waiting.subscription.person_id, turn_notices.table_of(waiting.notice.path)
        if id is None:
            now = self._tables.clock.now()
            in_lobby = await self._database.read(lambda at: meeting.is_here(at, person_id, now))
            return "here" if in_lobby else "away"
        try:
            table = await self._tables.read(id)
        except Refusal as refusal:
            if refusal.status == 503:
                raise
            return "not-needed"
        numbers = {place.number for place in table.series.places if place.holder == person_id}
        if table.state.ending or (
            waiting.notice.kind == "turn" and turn_notices.called(table) not in numbers
        ):
            return "not-needed"
        return "here" if numbers & self._tables.presence.at(id).people else "away"

    async def _send(self, waiting: Waiting, origin: str, seconds: int) -> None:
        poster, to = await self._notices.poster(), waiting.subscription
        now = self._tables.clock.now()
        until = now + self._tables.limits.push_seconds + RETRY_SECONDS[0]
        if not await self._database.write(lambda at: outbox.claim(at, waiting, now, until)):
            return
        status, asked_wait = await poster.post(
            to, origin, message(waiting), topic=waiting.notice.path, seconds=seconds
        )
        if status in _GONE:
            await self._database.write(lambda at: subscriptions.remove(at, to.endpoint))
            return
        if status is None or not 200 <= status < 300:
            self._complain(origin, status)
        may_pass = status is None or status in _PASSING or status >= 500
        if may_pass and waiting.attempts < len(RETRY_SECONDS):
            await self._put_off(waiting, max(asked_wait, RETRY_SECONDS[waiting.attempts]))
        else:
            await self._drop(waiting)

    async def _put_off(self, waiting: Waiting, seconds: float) -> None:
        until = self._tables.clock.now() + seconds
        await self._database.write(lambda at: outbox.put_off(at, waiting, until))

    async def _drop(self, waiting: Waiting) -> None:
        await self._database.write(lambda at: outbox.drop(at, waiting))

    def _complain(self, origin: str, status: int | None) -> None:
        """The rest of an endpoint is a device's secret."""
        now = self._tables.clock.now()
        if now - self._complained_at > 60:
            self._complained_at = now
            log.warning("The push service %s did not take a notice: %s", origin, status or "no answer")
