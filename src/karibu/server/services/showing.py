"""Writes what `table.projection` shows as JSON, in a thread where that takes long."""

import orjson

from karibu.engine.state import Json
from karibu.server.cost import in_thread
from karibu.server.services.tables import Tables
from karibu.server.store.stored_table import StoredTable
from karibu.server.store.tables import Listed
from karibu.table import projection
from karibu.table.projection import Audience, Look

# orjson holds the interpreter until it is done, so a long log is given to it in pieces.
_EVENTS_AT_ONCE = 500


async def table_state(
    table: StoredTable, person: int | None, look: Look, audience: Audience, tables: Tables
) -> bytes:
    """A `TableState`."""
    asked = person, look, audience, tables.clock.now(), tables.clock.steady_since, tables.downtime.known()
    if projection.is_long(table, look):
        return await in_thread(_table_state, table.apart(), *asked)
    return _table_state(table, *asked)


async def history(table: StoredTable, person: int | None, seat: int | None, start: int, count: int) -> bytes:
    """A `History`."""
    apart = table.apart()
    return await in_thread(lambda: _json(projection.history(apart, person, seat, start, count)))


def table_list(found: list[Listed], *, more: bool) -> bytes:
    tables = [
        {"id": id, **projection.summary(state, person, Audience())} for id, person, state in found if state
    ]
    tables.sort(key=lambda table: not table["my_turn"])
    return _json({"tables": tables, "damaged": [id for id, _, state in found if not state], "more": more})


def _table_state(
    table: StoredTable,
    person: int | None,
    look: Look,
    audience: Audience,
    now: float,
    steady_since: float,
    downtime: float | None,
) -> bytes:
    shown = projection.whole(table, person, look, audience, now, steady_since, downtime)
    shown |= {"type": "table", "id": table.id, "revocations": table.series.revocations}
    # The last frame is mostly the present one, which is then written once for both places.
    for frame in shown.get("frames", [])[-1:]:
        for part in ("view", "guide"):
            if frame[part] is shown[part]:
                frame[part] = shown[part] = orjson.Fragment(_json(shown[part]))
    if len(events := shown.get("events", ())) > _EVENTS_AT_ONCE:
        starts = range(0, len(events), _EVENTS_AT_ONCE)
        pieces = [_json(events[start : start + _EVENTS_AT_ONCE])[1:-1] for start in starts]
        shown["events"] = orjson.Fragment(b"[%b]" % b",".join(pieces))
    return _json(shown)


def _json(shown: Json | list[Json]) -> bytes:
    # Views are most of a move's cost to send, and orjson writes them several times faster than Pydantic.
    return orjson.dumps(shown, option=orjson.OPT_NON_STR_KEYS)
