"""Erases abandoned tables, on a server that has been told to."""

import logging

from karibu.server.services.tables import Tables

FIRST_SECONDS = 60.0
"""After a start, open pages need a moment to connect again, and other processes to say who is watching."""
EVERY_SECONDS = 3600.0

_DAY_SECONDS = 24 * 3600

log = logging.getLogger(__name__)


async def erase_abandoned(tables: Tables, days: int) -> None:
    """Abandoned: its game is not over, it has not changed for so many days, and nobody has it open."""
    store, presence = tables.store, tables.presence
    before = tables.clock.now() - days * _DAY_SECONDS
    # The tables in an old backup all look abandoned, though nobody could have played at them.
    if store.database.restored_at >= before:
        return
    erased = 0
    for id, series_id, stamp in await store.unfinished_since(before):
        audience = presence.at(id)
        if not (presence.is_watched(id) or audience.people or audience.spectators):
            erased += await store.erase(id, series_id, stamp)
    if erased:
        log.warning("Abandoned tables erased, after %d days with no change: %d", days, erased)
