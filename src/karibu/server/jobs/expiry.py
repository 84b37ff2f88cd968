"""Abandoned tables: a fair one is forfeited, and the rest are erased on a server that has been told to."""

import logging
from contextlib import suppress

from karibu.server.refusal import Refusal
from karibu.server.services.tables import Tables
from karibu.table import fair

FIRST_SECONDS = 60.0
"""After a start, open pages need a moment to connect again, and other processes to say who is watching."""
EVERY_SECONDS = 3600.0

_DAY_SECONDS = 24 * 3600

log = logging.getLogger(__name__)


async def forfeit_abandoned(tables: Tables) -> None:
    before = tables.clock.now() - fair.ABANDONED_SECONDS
    if tables.store.database.restored_at < before:
        for id in await tables.store.fair_games_idle_since(before):
            with suppress(Refusal):
                await tables.change(id, fair.forfeit_if_abandoned)


async def erase_abandoned(tables: Tables, days: int) -> None:
    """Abandoned: its game is not over, it has not changed for so many days, and nobody has it open."""
    store, presence = tables.store, tables.presence
    before = tables.clock.now() - days * _DAY_SECONDS
    # The tables in an old backup all look abandoned, though nobody could have played at them.
    if store.database.restored_at >= before:
        return
    erased, fair_games = 0, await store.fair_games_idle_since(before)
    for id, series_id, stamp in await store.unfinished_since(before):
        audience = presence.at(id)
        if id not in fair_games and not (presence.is_watched(id) or audience.people or audience.spectators):
            erased += await store.erase(id, series_id, stamp)
    if erased:
        log.warning("Abandoned tables erased, after %d days with no change: %d", days, erased)
