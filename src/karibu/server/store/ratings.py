"""Ratings, their history and head-to-head counts. All of them can be rebuilt from the results.

A rebuild goes through the results a few at a time, and notes how far it has got. So games go on meanwhile,
and any process can finish a rebuild that was cut off.
"""

from collections.abc import Iterable, Mapping
from itertools import permutations
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, insert, select, update

from karibu.club.ratings import SETTLED_DEVIATION, Rating, rate
from karibu.club.results import Finisher, Result
from karibu.server.store import results as stored_results
from karibu.server.store.schema import (
    rating_history,
    rating_rebuild,
    ratings,
    result_players,
    results,
    rivalries,
)

RESULTS_AT_ONCE = 200

_history = rating_history.c
_LATEST = (
    select(_history.mean, _history.deviation, _history.games, _history.wins, _history.played_at)
    .where(_history.person_id == bindparam("person"), _history.game == bindparam("game"))
    .order_by(_history.number.desc())
    .limit(1)
)
_BEFORE = _LATEST.where(_history.number < bindparam("number"))


class Standing(NamedTuple):
    """A member's rating in one game, and the rated games behind it."""

    mean: float = Rating().mean
    deviation: float = Rating().deviation
    games: int = 0
    wins: int = 0
    played_at: float = 0

    @property
    def rating(self) -> Rating:
        return Rating(self.mean, self.deviation)


def count_in(connection: Connection, number: int, result: Result) -> None:
    """Take in the newest result."""
    if result.rated:
        _rate(connection, {number: result})
        _add_rivalries(connection, result)


def void(connection: Connection, number: int, result: Result) -> None:
    """Take a result out. The ratings that came after it are right again once the rebuild is done."""
    connection.execute(update(results).where(results.c.number == number).values(void=True))
    if result.rated:
        start_rebuild(connection, number)
        for person_id in filter(None, (player.person_id for player in result.players)):
            recount_rivalries(connection, person_id)


def start_rebuild(connection: Connection, number: int = 1) -> None:
    """From that result on."""
    stored_results.lock(connection)
    number = min(number, rebuilding_from(connection) or number)
    connection.execute(delete(rating_rebuild))
    connection.execute(insert(rating_rebuild), {"next_number": number})


def rebuilding_from(connection: Connection) -> int | None:
    number: int | None = connection.scalar(select(rating_rebuild.c.next_number))
    return number


def rebuild_some(connection: Connection) -> bool:
    """True if more is left to do."""
    stored_results.lock(connection)
    first = rebuilding_from(connection)
    if first is None:
        return False
    last = first + RESULTS_AT_ONCE - 1
    connection.execute(delete(rating_history).where(_history.number.between(first, last)))
    _rate(connection, stored_results.read(connection, results.c.number.between(first, last), results.c.rated))
    connection.execute(delete(rating_rebuild))
    more = last < stored_results.last_number(connection)
    if more:
        connection.execute(insert(rating_rebuild), {"next_number": last + 1})
    return more


def recount_rivalries(connection: Connection, person_id: str) -> None:
    stored_results.lock(connection)
    own, other = result_players.alias(), result_players.alias()
    rival = func.coalesce(other.c.person_id, other.c.bot)
    outcomes = own.c.place < other.c.place, own.c.place == other.c.place, own.c.place > other.c.place
    counted = (
        select(own.c.person_id, results.c.game, rival, func.count())
        .add_columns(*(func.sum(case((outcome, 1), else_=0)) for outcome in outcomes))
        .join_from(own, results, own.c.number == results.c.number)
        .join(other, (other.c.number == own.c.number) & (other.c.seat != own.c.seat))
        .where(own.c.person_id == person_id, results.c.rated, ~results.c.void)
        .group_by(own.c.person_id, results.c.game, rival)
    )
    connection.execute(delete(rivalries).where(rivalries.c.person_id == person_id))
    connection.execute(insert(rivalries).from_select(rivalries.c.keys(), counted))


def _rate(connection: Connection, batch: Mapping[int, Result]) -> None:
    """The results must be in order, and have no history yet."""
    standings: dict[tuple[str, str], Standing] = {}
    rows = []
    for number, result in batch.items():
        people = {
            seat: (each.person_id, result.game) for seat, each in enumerate(result.players) if each.person_id
        }
        for person_id, game in set(people.values()) - set(standings):
            row = connection.execute(_BEFORE, {"person": person_id, "game": game, "number": number}).first()
            standings[person_id, game] = Standing(*row or ())
        if result.void:
            continue
        before = [
            standings[people[seat]].rating if seat in people else _bot_rating(each)
            for seat, each in enumerate(result.players)
        ]
        after = rate(before, [each.place for each in result.players])
        for seat, key in people.items():
            was, won = standings[key], _has_won(result, seat)
            now = standings[key] = Standing(*after[seat], was.games + 1, was.wins + won, result.ended_at)
            change = now.rating.shown - was.rating.shown
            rows.append(
                {"person_id": key[0], "game": key[1], "number": number, "change": change} | now._asdict()
            )
    if rows:
        connection.execute(insert(rating_history), rows)
    _copy_latest(connection, standings)


def _bot_rating(player: Finisher) -> Rating:
    return Rating(player.bot_rating, SETTLED_DEVIATION) if player.bot_rating is not None else Rating()


def _has_won(result: Result, seat: int) -> bool:
    return result.players[seat].place == 1 and any(other.place > 1 for other in result.players)


def _copy_latest(connection: Connection, keys: Iterable[tuple[str, str]]) -> None:
    for person_id, game in keys:
        connection.execute(delete(ratings).where(ratings.c.person_id == person_id, ratings.c.game == game))
        if row := connection.execute(_LATEST, {"person": person_id, "game": game}).first():
            connection.execute(insert(ratings), {"person_id": person_id, "game": game} | row._asdict())


def _add_rivalries(connection: Connection, result: Result) -> None:
    for own, other in permutations(result.players, 2):
        if own.person_id is None:
            continue
        key = {"person_id": own.person_id, "game": result.game, "rival": other.person_id or other.bot}
        counts = {
            "games": 1,
            "ahead": int(own.place < other.place),
            "level": int(own.place == other.place),
            "behind": int(own.place > other.place),
        }
        added = {name: rivalries.c[name] + count for name, count in counts.items()}
        if not connection.execute(update(rivalries).filter_by(**key).values(added)).rowcount:
            connection.execute(insert(rivalries), key | counts)
