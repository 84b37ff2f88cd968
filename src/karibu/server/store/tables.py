"""Reading and writing tables. A change writes only what is new, whatever the game's length."""

from collections.abc import Sequence
from itertools import takewhile

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select, update

import karibu
from karibu.server.http.schemas.answers import ChatLine
from karibu.server.store.bus import Bus
from karibu.server.store.database import Database
from karibu.server.store.schema import chat, moves, owners, tables
from karibu.server.tables.course import RECENT, Course, Played
from karibu.server.tables.state import State
from karibu.server.tables.table import Table

_STATE = TypeAdapter(State)

# These run for every move, and building a statement costs as much as running it.
_STAMP = select(tables.c.stamp).where(tables.c.id == bindparam("table"))
_REPLACE = update(tables).where(tables.c.id == bindparam("table"), tables.c.stamp == bindparam("old_stamp"))
_ADD_MOVES = insert(moves)


class Store:
    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.bus = Bus(self.database)

    def close(self) -> None:
        self.bus.close()
        self.database.close()

    async def ping(self) -> None:
        await self.stamp("")

    async def stamp(self, id: str) -> int | None:
        return await self.database.read(lambda connection: connection.execute(_STAMP, {"table": id}).scalar())

    async def stamps(self, ids: Sequence[str]) -> dict[str, int]:
        def read(connection: Connection) -> dict[str, int]:
            found: dict[str, int] = {}
            for start in range(0, len(ids), 500):
                query = select(tables.c.id, tables.c.stamp).where(tables.c.id.in_(ids[start : start + 500]))
                found.update((id, stamp) for id, stamp in connection.execute(query))
            return found

        return await self.database.read(read)

    async def due(self, by: float) -> Sequence[str]:
        query = select(tables.c.id).where(tables.c.due_at <= by).order_by(tables.c.due_at)
        return await self.database.read(lambda connection: connection.scalars(query).all())

    async def owned_by(self, key_digest: str, offset: int, count: int) -> list[tuple[str, State]]:
        query = (
            select(tables.c.id, tables.c.state)
            .join(owners)
            .where(owners.c.key_digest == key_digest)
            .order_by(tables.c.finished, tables.c.updated_at.desc(), tables.c.id)
            .offset(offset)
            .limit(count)
        )
        return await self.database.read(
            lambda connection: [(id, _STATE.validate_json(state)) for id, state in connection.execute(query)]
        )

    async def load(self, id: str, known: Table | None) -> Table | None:
        """The table, of which `known` is an earlier copy that may spare a replay."""
        course = known.apart().course if known else None
        return await self.database.read(lambda connection: _load(connection, id, course))

    async def add(self, table: Table, due_at: float | None) -> None:
        await self.database.write(lambda connection: _add(connection, table, due_at))

    async def replace(self, old: Table, new: Table, due_at: float | None) -> bool:
        """Store the change, unless someone else has changed the table since `old`."""

        def write(connection: Connection) -> bool:
            row = {"table": old.id, "old_stamp": old.stamp, **_row(new, due_at)}
            if new.course.header != old.course.header:
                row["header"] = new.course.header
            if not connection.execute(_REPLACE, row).rowcount:
                return False
            _write_moves(connection, new, old.course.moves)
            _write_chat(connection, new, old.chat)
            _write_owners(connection, new, old.state.owner_keys)
            self.bus.attach(connection, {"kind": "changed", "table": new.id})
            return True

        return await self.database.write(write)

    async def erase(self, old: Table) -> bool:
        """Erase the table, unless someone else has changed it since `old`."""

        def write(connection: Connection) -> bool:
            self.bus.attach(connection, {"kind": "changed", "table": old.id})
            query = delete(tables).where(tables.c.id == old.id, tables.c.stamp == old.stamp)
            return bool(connection.execute(query).rowcount)

        return await self.database.write(write)


def _add(connection: Connection, table: Table, due_at: float | None) -> None:
    connection.execute(insert(tables), {"id": table.id, "header": table.course.header, **_row(table, due_at)})
    _write_moves(connection, table, ())
    _write_chat(connection, table, ())
    _write_owners(connection, table, {})


def _row(table: Table, due_at: float | None) -> dict[str, object]:
    return {
        "stamp": table.stamp,
        "state": _STATE.dump_json(table.state).decode(),
        "finished": table.state.ending is not None,
        "updated_at": table.state.updated_at,
        "due_at": due_at,
    }


def _write_moves(connection: Connection, table: Table, stored: tuple[Played, ...]) -> None:
    kept = table.course.moves_known_at(stored[-1].version) if stored else 0
    if kept < len(stored):
        connection.execute(delete(moves).where(moves.c.table_id == table.id, moves.c.number > kept))
    added = enumerate(table.course.moves[kept:], kept + 1)
    if rows := [{"table_id": table.id, "number": number, **played._asdict()} for number, played in added]:
        connection.execute(_ADD_MOVES, rows)


def _write_chat(connection: Connection, table: Table, stored: tuple[ChatLine, ...]) -> None:
    last = stored[-1].number if stored else 0
    added = takewhile(lambda line: line.number > last, reversed(table.chat))
    if rows := [
        {"table_id": table.id, "number": line.number, "line": line.model_dump_json()} for line in added
    ]:
        connection.execute(insert(chat), rows)
        connection.execute(
            delete(chat).where(chat.c.table_id == table.id, chat.c.number < table.chat[0].number)
        )


def _write_owners(connection: Connection, table: Table, stored: dict[str, int]) -> None:
    if gone := stored.keys() - table.state.owner_keys.keys():
        connection.execute(delete(owners).where(owners.c.table_id == table.id, owners.c.key_digest.in_(gone)))
    if added := table.state.owner_keys.keys() - stored.keys():
        connection.execute(insert(owners), [{"key_digest": key, "table_id": table.id} for key in added])


def _load(connection: Connection, id: str, known: Course | None) -> Table | None:
    row = connection.execute(select(tables).where(tables.c.id == id)).first()
    if row is None:
        return None
    course = known and _follow(connection, id, row.header, known)
    lines = connection.scalars(select(chat.c.line).where(chat.c.table_id == id).order_by(chat.c.number))
    return Table(
        id=id,
        state=_STATE.validate_json(row.state),
        course=course or Course.replayed(row.header, _read_moves(connection, id, 1)),
        chat=tuple(ChatLine.model_validate_json(line) for line in lines),
        stamp=row.stamp,
    )


def _follow(connection: Connection, id: str, header: str, course: Course) -> Course | None:
    """The course with the moves made since, if they are few and it has not been cut by an undo."""
    if not course.moves:
        return None
    found = _read_moves(connection, id, len(course.moves))
    if found[:1] != course.moves[-1:] or len(found) > RECENT or (len(found) == 1 and header != course.header):
        return None
    try:
        for played in found[1:]:
            course = course.following(header, played)
    except karibu.InvalidInput:  # Play can go beyond the ranges that a position may be given with.
        return None
    return course


def _read_moves(connection: Connection, id: str, first: int) -> tuple[Played, ...]:
    columns = moves.c.version, moves.c.seat, moves.c.chosen, moves.c.lines
    query = select(*columns).where(moves.c.table_id == id, moves.c.number >= first).order_by(moves.c.number)
    return tuple(Played(*move) for move in connection.execute(query))
