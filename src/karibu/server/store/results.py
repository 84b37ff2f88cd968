"""The results of fair games. They outlive their tables, and all ratings are worked out from them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import fields

from sqlalchemy import ColumnElement, Connection, func, insert, select, text

from karibu.club.results import Finisher, Result
from karibu.server.refusal import Refusal
from karibu.server.store.schema import result_players, result_records, results

Listener = Callable[[Connection, Result], None]

_LOCK = text("SELECT pg_advisory_xact_lock(:lock)").bindparams(lock=int.from_bytes(b"results"))
_FIELDS = [field.name for field in fields(Result) if field.name != "players"]


def lock(connection: Connection) -> None:
    """Results are numbered and rated one at a time. Take this after a table's row and before any other."""
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK)


def add(connection: Connection, result: Result, record: str) -> int:
    """Returns its number. The numbers give the order in which games are rated."""
    lock(connection)
    number = last_number(connection) + 1
    connection.execute(
        insert(results), {"number": number} | {name: getattr(result, name) for name in _FIELDS}
    )
    players = [{"number": number, "seat": seat} | each._asdict() for seat, each in enumerate(result.players)]
    connection.execute(insert(result_players), players)
    connection.execute(insert(result_records), {"number": number, "record": record})
    return number


def read(connection: Connection, *where: ColumnElement[bool]) -> dict[int, Result]:
    """By number, the oldest first. The conditions are on the columns of `results`."""
    players: dict[int, list[Finisher]] = defaultdict(list)
    columns = [result_players.c[name] for name in Finisher._fields]
    query = select(result_players.c.number, *columns).join(results).where(*where)
    for number, *values in connection.execute(query.order_by(result_players.c.seat)):
        players[number].append(Finisher(*values))
    rows = connection.execute(select(results).where(*where).order_by(results.c.number)).mappings()
    return {
        row["number"]: Result(**{name: row[name] for name in _FIELDS}, players=tuple(players[row["number"]]))
        for row in rows
        if row["number"] in players  # On PostgreSQL, a writer may see one more than its first query did.
    }


def find(connection: Connection, id: str) -> tuple[int, Result] | None:
    """The number and result of that table's game."""
    return next(iter(read(connection, results.c.id == id).items()), None)


def require(connection: Connection, id: str) -> tuple[int, Result]:
    found = find(connection, id) if id.isalnum() else None
    if found is None:
        raise Refusal(404, "fair-no-such-result")
    return found


def numbers_of(connection: Connection, person_id: str, before: int | None, most: int | None) -> Sequence[int]:
    """Those of a member's results, the newest first."""
    number = result_players.c.number
    query = select(number).where(result_players.c.person_id == person_id).order_by(number.desc()).limit(most)
    return connection.scalars(query if before is None else query.where(number < before)).all()


def all_players(connection: Connection) -> Sequence[str]:
    person_id = result_players.c.person_id
    return connection.scalars(select(person_id).where(person_id.is_not(None)).distinct()).all()


def last_number(connection: Connection) -> int:
    return connection.scalar(select(func.max(results.c.number))) or 0


def of_event(connection: Connection, event: str) -> Sequence[Result]:
    return list(read(connection, results.c.event == event).values())


def record(connection: Connection, number: int) -> str:
    """It names nobody, since names change and accounts are deleted."""
    query = select(result_records.c.record).where(result_records.c.number == number)
    found: str = connection.execute(query).scalar_one()
    return found
