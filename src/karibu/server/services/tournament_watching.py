"""Reads tournaments, and holds a request until one changes.

However many wait, a process looks at the database about twice a second for them all. So it needs no news from
the other processes, and a renamed member shows as soon as a result does.
"""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.club.tournaments.spreadsheet import standings_csv
from karibu.club.tournaments.state import Tournament
from karibu.server.cost import in_thread
from karibu.server.schemas.tournaments import MyTournament, MyTournaments, TournamentList, TournamentRound
from karibu.server.services import tournament_views as views
from karibu.server.services.polling import HOLD_SECONDS
from karibu.server.services.presence import Watch
from karibu.server.services.tables import Tables
from karibu.server.store import members, tournaments

LOOK_SECONDS = 0.5
LISTED = 30
_KEPT = 64
_WATCHED = "tournaments"
"""Stands in for a table's id, so that a held request counts among the sockets and ends with them."""

Found = TypeVar("Found")


@dataclass(frozen=True, slots=True)
class _Shown:
    read_at: float
    source: tuple[Tournament, views.Names]
    mark: str
    written: bytes


class TournamentWatching:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._shown: dict[str, _Shown] = {}
        self._open: dict[str, tuple[int, Tournament]] = {}
        self._open_read_at = -1.0

    async def listed(self, me: Member | None, offset: int) -> TournamentList:
        def read(connection: Connection) -> TournamentList:
            closed = tournaments.listed(connection, closed=True, offset=offset, count=LISTED + 1)
            rows = ([] if offset else tournaments.listed(connection, closed=False)) + closed[:LISTED]
            names = _names(connection, [player for row in rows for player in row.winners])
            return TournamentList(
                tournaments=[views.listed(row, names, me.person_id if me else None) for row in rows],
                next_offset=offset + LISTED if len(closed) > LISTED else None,
            )

        return await self._database.read(read)

    async def state(self, id: str, client: str, after: str | None = None) -> bytes:
        """A `WatchedTournament`, as soon as its mark is not `after`."""

        async def look(since: float) -> tuple[str, bytes]:
            shown = await self._show(id, since)
            return shown.mark, shown.written

        mark, written = await self._until_new(look, client, after)
        return b'{"mark":"%b","now":%.3f,"tournament":%b}' % (
            mark.encode(),
            self._tables.clock.now(),
            written,
        )

    async def mine(self, me: Member | None, client: str, after: str | None) -> MyTournaments:
        player = me.person_id if me else ""

        async def look(since: float) -> tuple[str, list[MyTournament]]:
            found = [own for each in await self.unfinished(since) if (own := views.mine(each, player))]
            return _mark(repr(found).encode()), found

        mark, found = await self._until_new(look, client, after)
        return MyTournaments(mark=mark, tournaments=found)

    async def one_round(self, id: str, number: int) -> TournamentRound:
        tournament, names = await self._read(id)
        return views.one_round(tournament, number, names)

    async def csv(self, id: str) -> str:
        return await in_thread(standings_csv, *await self._read(id))

    async def unfinished(self, since: float) -> list[Tournament]:
        """As they were at some moment after `since`, which is a reading of `time.monotonic`."""

        def read(connection: Connection) -> dict[str, tuple[int, Tournament]]:
            found = {}
            for id, stamp in tournaments.open_stamps(connection).items():
                known = self._open.get(id)
                with suppress(tournaments.DamagedTournament):
                    found[id] = (
                        known if known and known[0] == stamp else (stamp, tournaments.read(connection, id))
                    )
            return found

        async with self._lock(None):
            if self._open_read_at <= since:
                self._open_read_at, self._open = time.monotonic(), await self._database.read(read)
        return [tournament for _, tournament in self._open.values()]

    async def _show(self, id: str, since: float) -> _Shown:
        async with self._lock(id):
            shown = self._shown.get(id)
            if shown is None or shown.read_at <= since:
                read_at, source = time.monotonic(), await self._read(id)
                is_same = shown is not None and shown.source == source
                written = shown.written if shown and is_same else await asyncio.to_thread(_write, *source)
                shown = _Shown(read_at, source, _mark(written), written)
                self._shown.pop(id, None)
                self._shown[id] = shown
                if len(self._shown) > _KEPT:
                    del self._shown[next(iter(self._shown))]
            return shown

    async def _until_new(
        self, look: Callable[[float], Awaitable[tuple[str, Found]]], client: str, after: str | None
    ) -> tuple[str, Found]:
        asked_at = time.monotonic()
        mark, found = await look(asked_at)
        if mark != after:
            return mark, found
        presence, watch = self._tables.presence, Watch(_WATCHED, client)
        presence.enter(watch)
        try:
            while mark == after and time.monotonic() < asked_at + HOLD_SECONDS and not presence.closed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(watch.woken.wait(), LOOK_SECONDS)
                watch.woken.clear()
                mark, found = await look(time.monotonic() - LOOK_SECONDS)
        finally:
            presence.leave(watch)
        return mark, found

    async def _read(self, id: str) -> tuple[Tournament, views.Names]:
        def read(connection: Connection) -> tuple[Tournament, views.Names]:
            tournament = tournaments.read(connection, id)
            return tournament, _names(connection, list(tournament.entries))

        return await self._database.read(read)

    def _lock(self, id: str | None) -> asyncio.Lock:
        return self._locks.setdefault(id or "", asyncio.Lock())


def _names(connection: Connection, players: list[str]) -> views.Names:
    return {player: member.name for player, member in members.by_ids(connection, players).items()}


def _write(tournament: Tournament, names: views.Names) -> bytes:
    return views.state(tournament, names).model_dump_json().encode()


def _mark(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
