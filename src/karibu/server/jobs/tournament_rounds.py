"""Begins the rounds that are due, and frees a tournament of what would hold it up for ever."""

import logging
import time

from karibu.club.tournaments import rounds
from karibu.club.tournaments.state import Tournament
from karibu.server.refusal import Refusal
from karibu.server.services.tables import Tables
from karibu.server.services.tournament_watching import LOOK_SECONDS, TournamentWatching
from karibu.server.services.tournaments import Tournaments, former_members
from karibu.server.store import tournaments as stored
from karibu.server.store.tables import Damaged

SWEEP_SECONDS = 5.0

log = logging.getLogger(__name__)


class TournamentRounds:
    """Every process runs this for every tournament. The store lets only one begin a round."""

    def __init__(self, tables: Tables, tournaments: Tournaments, watching: TournamentWatching) -> None:
        self._tables = tables
        self._tournaments = tournaments
        self._watching = watching

    async def begin_due(self) -> None:
        for tournament in await self._watching.unfinished(time.monotonic() - LOOK_SECONDS):
            due_at = rounds.due_at(tournament)
            if due_at is not None and due_at <= self._tables.clock.now():
                await self._tournaments.advance(tournament.id)

    async def sweep(self) -> None:
        for tournament in await self._watching.unfinished(time.monotonic() - LOOK_SECONDS):
            await self._sweep(tournament)

    async def _sweep(self, tournament: Tournament) -> None:
        database, now = self._tables.store.database, self._tables.clock.now()
        if await database.read(lambda at: former_members(at, tournament)):
            await self._tournaments.drop_former_members(tournament.id)
        running = [match.table for match in tournament.running]
        for table_id in await database.read(lambda at: stored.gone_or_stalled(at, running, now)):
            if await self._is_lost(table_id):
                log.warning("The table %s is erased or damaged, so its game counts for nothing.", table_id)
                await self._tournaments.give_up_on(tournament.id, table_id)

    async def _is_lost(self, table_id: str) -> bool:
        try:
            await self._tables.read(table_id)
        except Refusal as refusal:
            return isinstance(refusal, Damaged) or refusal.status == 404
        return False
