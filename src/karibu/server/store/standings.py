"""Reads ladders and profiles. What each costs depends on the club's size, and not on its results."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from karibu.club.ratings import PROVISIONAL_DEVIATION, Rating
from karibu.server.schemas.ratings import MemberRating, RatingPoint, Rivalry, Rung, ShownRating
from karibu.server.store.schema import members, rating_history, ratings, rivalries

CHART_GAMES = 100
MOST_RIVALS = 10

_PROVISIONAL = ratings.c.deviation > PROVISIONAL_DEVIATION


def shown(rating: Rating) -> ShownRating:
    return ShownRating(rating=rating.shown, provisional=rating.provisional)


def ratings_of(connection: Connection, person_ids: Collection[str]) -> dict[str, dict[str, Rating]]:
    """By member and then by game. A member who has no rated result has none."""
    found: dict[str, dict[str, Rating]] = defaultdict(dict)
    for row in connection.execute(select(ratings).where(ratings.c.person_id.in_(person_ids))):
        found[row.person_id][row.game] = Rating(row.mean, row.deviation)
    return found


def ladder(connection: Connection, game: str, offset: int, count: int) -> list[Rung]:
    query = _on_ladder(game).add_columns(members.c.name)
    query = (
        query.order_by(_PROVISIONAL, ratings.c.mean.desc(), ratings.c.person_id).offset(offset).limit(count)
    )
    return [
        Rung(**vars(_rating(row, rank)), name=row.name, played_at=row.played_at)
        for rank, row in enumerate(connection.execute(query), offset + 1)
    ]


def member_ratings(connection: Connection, person_id: str, *, ranked: bool) -> dict[str, MemberRating]:
    found = {}
    for row in connection.execute(select(ratings).where(ratings.c.person_id == person_id)).all():
        tied_before = (ratings.c.mean == row.mean) & (ratings.c.person_id < person_id)
        above = _on_ladder(row.game).where(~_PROVISIONAL, (ratings.c.mean > row.mean) | tied_before)
        rank = 1 + connection.execute(select(func.count()).select_from(above.subquery())).scalar_one()
        found[row.game] = _rating(row, rank if ranked else None)
    return found


def chart(connection: Connection, person_id: str, game: str) -> list[RatingPoint]:
    history = rating_history.c
    query = select(rating_history).where(history.person_id == person_id, history.game == game)
    rows = connection.execute(query.order_by(history.number.desc()).limit(CHART_GAMES)).all()
    points = [RatingPoint(games=row.games, rating=Rating(row.mean).shown, at=row.played_at) for row in rows]
    if points and points[-1].games == 1:
        points.append(RatingPoint(games=0, rating=Rating().shown, at=points[-1].at))
    return points[::-1]


def rivals(
    connection: Connection, person_id: str, game: str, levels: Sequence[str], only: str | None = None
) -> list[Rivalry]:
    """`levels` tells a bot from a member who has left."""
    query = (
        select(rivalries, members.c.name)
        .outerjoin(members, members.c.person_id == rivalries.c.rival)
        .where(rivalries.c.person_id == person_id, rivalries.c.game == game)
        .order_by(rivalries.c.games.desc(), rivalries.c.rival)
        .limit(MOST_RIVALS)
    )
    return [
        Rivalry(
            name=row.name,
            bot=row.rival if row.rival in levels else None,
            ahead=row.ahead,
            level=row.level,
            behind=row.behind,
        )
        for row in connection.execute(query.where(rivalries.c.rival == only) if only else query)
    ]


def _on_ladder(game: str) -> Select[*tuple[Any, ...]]:
    is_member = members.c.person_id == ratings.c.person_id
    return select(ratings).join(members, is_member).where(ratings.c.game == game, ~members.c.suspended)


def _rating(row: Row[*tuple[Any, ...]], rank: int | None) -> MemberRating:
    rating = shown(Rating(row.mean, row.deviation))
    return MemberRating(
        **vars(rating), games=row.games, wins=row.wins, rank=None if rating.provisional else rank
    )
