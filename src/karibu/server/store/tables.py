"""Reading and writing tables. A change writes only what is new, whatever the game's length."""

import logging
import operator
from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError

from karibu.club.results import result_of
from karibu.games.starting import replay
from karibu.server.refusal import Refusal
from karibu.server.store import listings, ratings, results, series, turn_notices
from karibu.server.store.bus import Bus
from karibu.server.store.database import Database
from karibu.server.store.keys import People
from karibu.server.store.schema import chat, moves, places, present, tables
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.table import records
from karibu.table.chat import ChatLine
from karibu.table.move_log import RECENT, MoveLog, Origin, Played
from karibu.table.state import State

_STATE = TypeAdapter(State)
_LINE = TypeAdapter(ChatLine)

# These run for every move, and building a statement costs as much as running it.
_STAMP = select(tables.c.stamp).where(tables.c.id == bindparam("table"))
_REPLACE = update(tables).where(tables.c.id == bindparam("table"), tables.c.stamp == bindparam("old_stamp"))
_MOVE_COLUMNS = ("table_id", "number", "seat", "lines", *Origin._fields)
_MOVES_IN_A_STATEMENT = 500

# So many series are changed in one transaction, during which SQLite stores no move.
_SHARED_AT_ONCE = 10

log = logging.getLogger(__name__)


class Damaged(Refusal):
    """A table's rows cannot be read."""

    def __init__(self) -> None:
        super().__init__(409, "server-table-damaged")


class Listed(NamedTuple):
    id: str
    person: int
    state: State | None
    """None if the table is damaged."""


class Store:
    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.bus = Bus(self.database)
        self.people = People(self.database)
        self.result_listeners: list[results.Listener] = []
        """Each is called inside the transaction that stores a result, and again in one that voids it."""
        self._damaged: set[str] = set()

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

    async def has_due_after(self, then: float) -> bool:
        query = select(tables.c.id).where(tables.c.due_at > then).limit(1)
        return await self.database.read(lambda connection: connection.scalar(query)) is not None

    async def unfinished_since(self, before: float) -> list[tuple[str, str, int]]:
        """The id, series and stamp of each unfinished table with no clock running that is idle since then."""
        query = select(tables.c.id, tables.c.series_id, tables.c.stamp).where(
            ~tables.c.finished, tables.c.updated_at < before, tables.c.due_at.is_(None)
        )
        return await self.database.read(lambda at: [(id, of, stamp) for id, of, stamp in at.execute(query)])

    async def fair_games_idle_since(self, before: float) -> set[str]:
        """The fair tables whose game is under way, and that last changed before then."""
        query = select(tables.c.id, tables.c.state).where(~tables.c.finished, tables.c.updated_at < before)

        def read(connection: Connection) -> set[str]:
            states = ((id, self._state(id, text)) for id, text in connection.execute(query))
            return {id for id, state in states if state and state.fair and state.status == "playing"}

        return await self.database.read(read)

    async def tables_of(self, person_id: str, offset: int, count: int) -> list[Listed]:
        query = (
            select(tables.c.id, func.min(places.c.number), tables.c.state)
            .join_from(places, tables, places.c.series_id == tables.c.series_id)
            .join(present, (present.c.table_id == tables.c.id) & (present.c.number == places.c.number))
            .where(places.c.person_id == person_id)
            .group_by(tables.c.id)
            .order_by(tables.c.finished, tables.c.updated_at.desc(), tables.c.id)
            .offset(offset)
            .limit(count)
        )
        return await self.database.read(
            lambda at: [Listed(id, person, self._state(id, state)) for id, person, state in at.execute(query)]
        )

    async def states_in(self, series_id: str) -> dict[str, State]:
        query = select(tables.c.id, tables.c.state).where(tables.c.series_id == series_id)
        return await self.database.read(
            lambda at: {id: state for id, text in at.execute(query) if (state := self._state(id, text))}
        )

    async def load(self, id: str, known: StoredTable | None) -> StoredTable | None:
        """The table, of which `known` is an earlier copy that may spare a replay."""
        earlier = known.log.apart() if known else None

        def read(connection: Connection) -> StoredTable | None:
            try:
                table = _load(connection, id, earlier)
            except (DBAPIError, OSError):
                raise
            except Exception as error:  # A changed byte can make the reading fail in any way.
                self._note_damage(id, error)
                raise Damaged from None
            self._damaged.discard(id)
            return table

        return await self.database.read(read)

    async def add(self, table: StoredTable, due_at: float | None) -> None:
        """A long game is written in parts, so that other tables' moves are stored between them.

        Nobody is present at the table until its last part, so one that is cut off is never seen.
        """
        *early, last = range(0, len(table.log.moves) or 1, _MOVES_IN_A_STATEMENT)

        called = turn_notices.called(table)

        def write_part(start: int, connection: Connection) -> None:
            if start == 0:
                _add_row(connection, table, None if early else due_at)
            _add_moves(connection, table, start, start + _MOVES_IN_A_STATEMENT)
            if start == last:
                _write_chat(connection, table, ())
                _write_present(connection, table)
                if called is not None:
                    turn_notices.write(connection, table, called)
                if early:
                    connection.execute(update(tables).where(tables.c.id == table.id), {"due_at": due_at})

        for start in (*early, last):
            await self.database.write(partial(write_part, start))

    def add_in(self, connection: Connection, table: StoredTable, due_at: float | None) -> None:
        """A game that has hardly begun, as one step of the caller's transaction."""
        _add_row(connection, table, due_at)
        _write_moves(connection, table, ())
        _write_chat(connection, table, ())
        _write_present(connection, table)
        if (called := turn_notices.called(table)) is not None:
            turn_notices.write(connection, table, called)

    async def replace(
        self, old: StoredTable, new: StoredTable, due_at: float | None, *, was_due: bool
    ) -> Sequence[str] | None:
        """Store the change, and name the other tables that it concerns. None if `old` is out of date."""
        row = {"table": old.id, "old_stamp": old.stamp, **_row(new, due_at)}
        if due_at is None and not was_due:
            del row["due_at"]  # SQLite would write its index's page again, unchanged.
        if new.log.header != old.log.header:
            row["header"] = new.log.header
        if new.invitations != old.invitations:
            row["invitations"] = " ".join(new.invitations)
        called, was_called = turn_notices.called(new), turn_notices.called(old)
        changes_access = new.series != old.series or new.state.present != old.state.present

        def write(connection: Connection) -> Sequence[str] | None:
            if changes_access:
                series.lock(connection, old.series.id)
            if not connection.execute(_REPLACE, row).rowcount:
                return None
            _write_moves(connection, new, old.log.moves)
            _write_chat(connection, new, old.chat)
            if listings.kind_of(new.state) != listings.kind_of(old.state):
                listings.write(connection, new.id, new.state)
            if not old.state.ending:
                self._keep_result(connection, new)
            others = _write_access(connection, new) if changes_access else ()
            if called is not None and called != was_called:
                turn_notices.write(connection, new, called)
            for id in (new.id, *others):
                self.bus.attach(connection, {"kind": "changed", "table": id})
            return others

        return await self.database.write(write)

    async def erase(self, id: str, series_id: str, stamp: int) -> bool:
        """Erase the table, unless someone has changed it since it had that stamp."""

        def write(connection: Connection) -> bool:
            series.lock(connection, series_id)
            self.bus.attach(connection, {"kind": "changed", "table": id})
            query = delete(tables).where(tables.c.id == id, tables.c.stamp == stamp)
            erased = bool(connection.execute(query).rowcount)
            series.drop_unused(connection, series_id)
            return erased

        return await self.database.write(write)

    async def leave_damaged(self, id: str, caller: Caller) -> bool:
        """Take a table off the caller's list without reading it, and erase it if nobody else has it."""

        def write(connection: Connection) -> bool:
            series_id = connection.scalar(select(tables.c.series_id).where(tables.c.id == id))
            if series_id is None or not series.lock(connection, series_id):
                return False
            numbers = connection.scalars(select(present.c.number).where(present.c.table_id == id)).all()
            number = series.read(connection, series_id).number_of(caller, numbers)
            if number is None:
                return False
            connection.execute(delete(present).where(present.c.table_id == id, present.c.number == number))
            if len(numbers) == 1:
                connection.execute(delete(tables).where(tables.c.id == id))
            series.drop_unused(connection, series_id)
            return True

        return await self.database.write(write)

    async def share_places(self, givers: Collection[str], taker: str) -> bool:
        """Says whether more are left to share."""
        return await self.database.write(lambda at: series.share_places(at, givers, taker, _SHARED_AT_ONCE))

    async def listed(self, kind: listings.Kind, most: int) -> dict[str, State]:
        query = listings.latest(kind, most)
        return await self.database.read(
            lambda at: {id: state for id, text in at.execute(query) if (state := self._state(id, text))}
        )

    def _keep_result(self, connection: Connection, table: StoredTable) -> None:
        if result := result_of(table.id, table):
            ratings.count_in(connection, results.add(connection, result, records.nameless(table)), result)
            for listener in self.result_listeners:
                listener(connection, result)

    def _state(self, id: str, text: str) -> State | None:
        try:
            return None if id in self._damaged else _checked_state(text)
        except ValueError as error:
            self._note_damage(id, error)
            return None

    def _note_damage(self, id: str, error: Exception) -> None:
        if id not in self._damaged:
            self._damaged.add(id)
            # Pydantic's own words would quote the row.
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else repr(error)
            log.error("The table %s is damaged: %s", id, cause)


def _add_row(connection: Connection, table: StoredTable, due_at: float | None) -> None:
    if table.series.id == table.id:
        series.add(connection, table.series)
    else:
        series.lock(connection, table.series.id)
    row = {"id": table.id, "series_id": table.series.id, "invitations": " ".join(table.invitations)}
    connection.execute(insert(tables), {**row, "header": table.log.header, **_row(table, due_at)})
    if table.state.listed:
        listings.write(connection, table.id, table.state)


def _row(table: StoredTable, due_at: float | None) -> dict[str, object]:
    return {
        "stamp": table.stamp,
        "state": _STATE.dump_json(table.state).decode(),
        "finished": table.state.ending is not None,
        "updated_at": table.state.updated_at,
        "due_at": due_at,
    }


def _write_moves(connection: Connection, table: StoredTable, stored: tuple[Played, ...]) -> None:
    kept = table.log.moves_known_at(stored[-1].origin.version) if stored else 0
    if kept < len(stored):
        connection.execute(delete(moves).where(moves.c.table_id == table.id, moves.c.number > kept))
    for start in range(kept, len(table.log.moves), _MOVES_IN_A_STATEMENT):
        _add_moves(connection, table, start, start + _MOVES_IN_A_STATEMENT)


def _add_moves(connection: Connection, table: StoredTable, start: int, end: int) -> None:
    """In one statement. Row by row, the driver would wait for the interpreter after each."""
    played = table.log.moves[start:end]
    rows = [(table.id, step.number, step.seat, step.lines, *origin) for origin, step in played]
    if rows:
        mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
        marks = ", ".join([f"({', '.join([mark] * len(_MOVE_COLUMNS))})"] * len(rows))
        statement = f"INSERT INTO moves ({', '.join(_MOVE_COLUMNS)}) VALUES {marks}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(rows)))


def _write_chat(connection: Connection, table: StoredTable, stored: tuple[ChatLine, ...]) -> None:
    last = stored[-1].number if stored else 0
    if table.chat is not stored:
        for line in set(table.chat).difference(stored):
            if line.number <= last:  # Its writer has been renamed, or has deleted their account.
                query = update(chat).where(chat.c.table_id == table.id, chat.c.number == line.number)
                connection.execute(query.values(line=_LINE.dump_json(line).decode()))
    if table.chat and table.chat[-1].number > last:
        kept = [line.number for line in table.chat if line.number <= last]
        connection.execute(delete(chat).where(chat.c.table_id == table.id, chat.c.number.not_in(kept)))
        rows = [
            {"table_id": table.id, "number": line.number, "line": _LINE.dump_json(line).decode()}
            for line in table.chat[len(kept) :]
        ]
        connection.execute(insert(chat), rows)


def _write_present(connection: Connection, table: StoredTable) -> None:
    connection.execute(delete(present).where(present.c.table_id == table.id))
    connection.execute(insert(present), [{"table_id": table.id, "number": n} for n in table.state.present])


def _write_access(connection: Connection, draft: StoredTable) -> Sequence[str]:
    _write_present(connection, draft)
    series.write(connection, draft.series)
    series.drop_unused(connection, draft.series.id)
    draft.series = series.read(connection, draft.series.id)
    return series.outdate_tables(connection, draft.series.id, but=draft.id)


def _load(connection: Connection, id: str, known: MoveLog | None) -> StoredTable | None:
    row = connection.execute(select(tables).where(tables.c.id == id)).first()
    if row is None:
        return None
    state = _checked_state(row.state)
    move_log = known and _follow(connection, id, row.header, known)
    if move_log is None:
        stored = _read_moves(connection, id, 1)
        game = replay(row.header + "".join(lines for _, lines in stored))
        move_log = MoveLog.of(game, (origin for origin, _ in stored))
    game = move_log.game
    found = game.name, game.players, game.move_count, game.to_move
    if found != (state.game, len(state.seats), state.move_count, state.turn):
        raise ValueError("its moves do not fit its state")
    return StoredTable(
        state,
        move_log,
        _read_chat(connection, id),
        id=id,
        series=series.read(connection, row.series_id),
        invitations=tuple(row.invitations.split()),
        stamp=operator.index(row.stamp),
    )


def _checked_state(text: str) -> State:
    state = _STATE.validate_json(text)
    state.check()
    return state


def _follow(connection: Connection, id: str, header: str, known: MoveLog) -> MoveLog | None:
    """The log with the moves made since, if they are few and it has not been cut by an undo."""
    if not known.moves:
        return None
    found = _read_moves(connection, id, len(known.moves))
    last = known.moves[-1]
    if found[:1] != [(last.origin, last.step.lines)] or len(found) > RECENT:
        return None
    if len(found) == 1 and header != known.header:
        return None
    for origin, lines in found[1:]:
        known = known.following(header, lines, origin)
    return known


def _read_moves(connection: Connection, id: str, first: int) -> list[tuple[Origin, str]]:
    columns = moves.c.version, moves.c.chosen, moves.c.mark, moves.c.lines
    query = select(*columns).where(moves.c.table_id == id, moves.c.number >= first).order_by(moves.c.number)
    return [
        (Origin(operator.index(version), chosen, mark), lines)
        for version, chosen, mark, lines in connection.execute(query)
    ]


def _read_chat(connection: Connection, id: str) -> tuple[ChatLine, ...]:
    lines = []
    for text in connection.scalars(select(chat.c.line).where(chat.c.table_id == id).order_by(chat.c.number)):
        try:
            lines.append(_LINE.validate_json(text))
        except ValidationError:
            log.error("A line of chat at the table %s is damaged, and is left out.", id)
    return tuple(lines)
