"""Ladders, members' profiles and the results of their games."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection, select

from karibu.bots import LEVELS
from karibu.club import bot_ratings
from karibu.club.members import Member
from karibu.club.ratings import Rating
from karibu.club.results import Result
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS
from karibu.server.refusal import Refusal
from karibu.server.schemas.ratings import GameResult, Ladder, Profile, ResultList, ResultSeat
from karibu.server.store import members, results, schema, standings
from karibu.server.store.database import Database
from karibu.table import records

LADDER_PAGE = 200
RESULTS_PAGE = 20


def ladder(connection: Connection, game: str, offset: int) -> Ladder:
    if game not in RULEBOOKS:
        raise Refusal(404, "fair-no-such-ladder")
    rungs = standings.ladder(connection, game, offset, LADDER_PAGE + 1)
    return Ladder(members=rungs[:LADDER_PAGE], more=len(rungs) > LADDER_PAGE, bots=bot_ratings.of_game(game))


def profile(connection: Connection, name: str, me: Member | None) -> Profile:
    member = members.named(connection, name)
    id = member.person_id
    ratings = standings.member_ratings(connection, id, ranked=not member.suspended)
    met = (
        {game: standings.rivals(connection, id, game, LEVELS, me.person_id) for game in ratings} if me else {}
    )
    return Profile(
        name=member.name,
        joined_at=member.joined_at,
        ratings=ratings,
        charts={game: standings.chart(connection, id, game) for game in ratings},
        rivals={game: standings.rivals(connection, id, game, LEVELS) for game in ratings},
        against_me={game: found[0] for game, found in met.items() if found},
    )


def results_of(connection: Connection, name: str, before: int | None, me: Member | None) -> ResultList:
    numbers = results.numbers_of(
        connection, members.named(connection, name).person_id, before, RESULTS_PAGE + 1
    )
    found = results.read(connection, schema.results.c.number.in_(numbers[:RESULTS_PAGE]))
    return ResultList(results=described(connection, found, me)[::-1], more=len(numbers) > RESULTS_PAGE)


async def all_about(database: Database, member: Member) -> Json:
    """For the download of a member's data."""
    found: list[GameResult] = []
    more = True
    while more:
        before = found[-1].number if found else None
        page = await database.read(partial(results_of, name=member.name, before=before, me=member))
        found, more = found + page.results, page.more
    own = await database.read(lambda at: profile(at, member.name, None))
    return own.model_dump(include={"ratings", "rivals"}) | {"results": [each.model_dump() for each in found]}


def result(connection: Connection, id: str, me: Member | None) -> GameResult:
    return described(connection, dict([results.require(connection, id)]), me)[0]


def record(connection: Connection, id: str, me: Member | None) -> str:
    number, result = results.require(connection, id)
    if not _may_see(result, me):
        raise Refusal(403, "lobby-no-spectators")
    names = _names(connection, {number: result})
    return records.with_names(
        results.record(connection, number), [names.get(p.person_id) for p in result.players]
    )


def described(connection: Connection, found: Mapping[int, Result], me: Member | None) -> list[GameResult]:
    names, history = _names(connection, found), schema.rating_history
    changes = {
        (row.number, row.person_id): (Rating(row.mean).shown, row.change)
        for row in connection.execute(select(history).where(history.c.number.in_(found)))
    }
    tables = _tables_open_to(connection, list(found.values()), me)

    def seat(number: int, result: Result, index: int) -> ResultSeat:
        player, counts = result.players[index], result.rated and not result.void
        rating, change = changes.get((number, player.person_id), (player.bot_rating, None))
        return ResultSeat(
            name=names.get(player.person_id),
            bot=player.bot,
            place=player.place,
            score=player.score,
            gave_up=player.gave_up,
            rating=rating if counts else None,
            change=change if counts else None,
        )

    return [
        GameResult(
            id=result.id,
            number=number,
            game=result.game,
            rules=result.rules,
            rated=result.rated,
            void=result.void,
            reason=result.reason,
            ended_at=result.ended_at,
            seats=[seat(number, result, index) for index in range(len(result.players))],
            has_table=result.id in tables,
            has_record=_may_see(result, me),
        )
        for number, result in found.items()
    ]


def _tables_open_to(connection: Connection, found: list[Result], me: Member | None) -> set[str]:
    """A player who has left a closed table is a spectator there."""
    tables, places, present = schema.tables, schema.places, schema.present
    kept = select(tables.c.id).where(tables.c.id.in_([result.id for result in found if result.spectators]))
    closed = [result.id for result in found if not result.spectators]
    seated = (
        select(tables.c.id)
        .join(places, places.c.series_id == tables.c.series_id)
        .join(present, (present.c.table_id == tables.c.id) & (present.c.number == places.c.number))
        .where(tables.c.id.in_(closed), places.c.person_id == (me and me.person_id))
    )
    return {*connection.scalars(kept), *(connection.scalars(seated) if me and closed else ())}


def _may_see(result: Result, me: Member | None) -> bool:
    return result.spectators or any(me and player.person_id == me.person_id for player in result.players)


def _names(connection: Connection, found: Mapping[int, Result]) -> dict[str | None, str]:
    ids = {player.person_id for result in found.values() for player in result.players if player.person_id}
    return {id: member.name for id, member in members.by_ids(connection, ids).items()}
