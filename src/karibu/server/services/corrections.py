"""Voiding a game, and working the ratings out again from the results."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.server.store import members, organiser_log, ratings, results
from karibu.server.store.tables import Store
from karibu.table.names import plain_text


async def void(store: Store, id: str, organiser: Member, reason: str, now: float) -> None:
    """The game stays on record, and counts for nothing. Voiding it again changes nothing."""
    reason = reason.strip() and plain_text(reason, len(reason))

    def write(connection: Connection) -> None:
        results.lock(connection)
        number, result = results.require(connection, id)
        if result.void:
            return
        ratings.void(connection, number, result)
        for member in members.by_ids(connection, [each.person_id or "" for each in result.players]).values():
            by, detail = organiser.person_id, f"{id} {reason}".strip()
            organiser_log.add(connection, now, by, "void", person_id=member.person_id, detail=detail)
        for listener in store.result_listeners:
            listener(connection, replace(result, void=True))

    await store.database.write(write)
    await finish_rebuild(store)


async def rebuild(store: Store) -> int:
    """Says how many results there are."""
    await store.database.write(ratings.start_rebuild)
    await finish_rebuild(store)
    for person_id in await store.database.read(results.all_players):
        await store.database.write(partial(ratings.recount_rivalries, person_id=person_id))
    return await store.database.read(results.last_number)


async def finish_rebuild(store: Store) -> None:
    if await store.database.read(ratings.rebuilding_from) is not None:
        while await store.database.write(ratings.rebuild_some):
            pass
