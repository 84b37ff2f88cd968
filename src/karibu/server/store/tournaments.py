"""Tournaments. Each function is one step of its caller's transaction."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, insert, select, update

from karibu.club.ratings import Rating
from karibu.club.tournaments.standings import standings, winners
from karibu.club.tournaments.state import Round, Tournament
from karibu.engine.state import Json
from karibu.server.refusal import Refusal
from karibu.server.store.schema import ratings, tables, tournament_rounds, tournaments
from karibu.table.state import State

_TOURNAMENT = TypeAdapter(Tournament)
_ROUND = TypeAdapter(Round)
_TABLE_STATE = TypeAdapter(State)


class DamagedTournament(Refusal):
    """Its rows cannot be read. That must hold up neither its games nor the other tournaments."""

    def __init__(self) -> None:
        super().__init__(409, "tournament-damaged")


class Listed(NamedTuple):
    tournament: Tournament
    """Without its rounds."""
    round: int
    winners: list[str]


def add(connection: Connection, new: Tournament) -> None:
    connection.execute(insert(tournaments), {"id": new.id, "stamp": 0, **_row(new)})


def read(connection: Connection, id: str, *, lock: bool = False) -> Tournament:
    """Lock it to change it. That lock comes after a table's and the results', never before."""
    query = select(tournaments.c.state).where(tournaments.c.id == id)
    state = connection.scalar(query.with_for_update() if lock else query) if id.isalnum() else None
    if state is None:
        raise Refusal(404, "tournament-unknown")
    rows = tournament_rounds.c
    rounds = connection.scalars(select(rows.state).where(rows.tournament_id == id).order_by(rows.number))
    try:
        return replace(_TOURNAMENT.validate_json(state), rounds=tuple(map(_round, rounds)))
    except ValidationError:
        raise DamagedTournament from None


def write(connection: Connection, old: Tournament, new: Tournament) -> None:
    """`old` must have been read with the lock. Only the rounds that differ are written."""
    changed = update(tournaments).where(tournaments.c.id == new.id)
    connection.execute(changed.values(stamp=tournaments.c.stamp + 1, **_row(new)))
    for number, each in enumerate(new.rounds):
        key = {"tournament_id": new.id, "number": number + 1}
        if number >= len(old.rounds):
            connection.execute(insert(tournament_rounds).values(**key, state=_written(each)))
        elif each != old.rounds[number]:
            connection.execute(update(tournament_rounds).filter_by(**key).values(state=_written(each)))


def open_stamps(connection: Connection) -> dict[str, int]:
    """Of those that are neither over nor cancelled. A stamp rises with each change."""
    query = select(tournaments.c.id, tournaments.c.stamp).where(~tournaments.c.closed)
    return {row.id: row.stamp for row in connection.execute(query.order_by(tournaments.c.starts_at))}


def listed(
    connection: Connection, *, closed: bool, offset: int = 0, count: int | None = None
) -> list[Listed]:
    """The open ones with the soonest first, or the closed ones with the latest first."""
    rows = tournaments.c
    query = select(rows.state, rows.round, rows.winners).where(rows.closed == closed)
    query = query.order_by(rows.starts_at.desc() if closed else rows.starts_at, rows.id)
    found = []
    for state, number, best in connection.execute(query.offset(offset).limit(count)):
        with suppress(ValidationError):
            found.append(Listed(_TOURNAMENT.validate_json(state), number, best.split()))
    return found


def entered_by(connection: Connection, person_id: str) -> list[Json]:
    """For the download of a member's data."""
    query = select(tournaments.c.id).where(tournaments.c.state.contains(f'"{person_id}"'))
    found = []
    for id in connection.scalars(query.order_by(tournaments.c.starts_at)).all():
        with suppress(DamagedTournament):
            tournament = read(connection, id)
            found += [
                {"id": id, "name": tournament.plan.name, "rank": own.rank, "points": own.points}
                | asdict(tournament.entries[person_id])
                for own in standings(tournament)
                if own.player == person_id
            ]
    return found


def rating_of(connection: Connection, person_id: str, game: str) -> Rating:
    query = select(ratings.c.mean, ratings.c.deviation).filter_by(person_id=person_id, game=game)
    return Rating(*connection.execute(query).first() or ())


def table_state(connection: Connection, table_id: str) -> State:
    text = connection.execute(select(tables.c.state).where(tables.c.id == table_id)).scalar_one()
    return _TABLE_STATE.validate_json(text)


def gone_or_stalled(connection: Connection, table_ids: Sequence[str], due_by: float) -> list[str]:
    """Those of the tables that have been erased, or that nobody has served since they fell due."""
    query = select(tables.c.id).where(tables.c.id.in_(table_ids), tables.c.due_at > due_by)
    sound = set(connection.scalars(query))
    return [id for id in table_ids if id not in sound]


def _row(tournament: Tournament) -> dict[str, object]:
    return {
        "state": _TOURNAMENT.dump_json(tournament, exclude={"rounds"}).decode(),
        "closed": tournament.is_closed,
        "starts_at": tournament.plan.starts_at,
        "round": len(tournament.rounds),
        "winners": " ".join(winners(tournament)),
    }


def _written(each: Round) -> str:
    return _ROUND.dump_json(each, exclude_defaults=True).decode()


@lru_cache(maxsize=512)
def _round(text: str) -> Round:
    """Each result reads all of its tournament's rounds, of which only the last has changed."""
    return _ROUND.validate_json(text)
