"""What the club's lobby shows: tables to join and to watch, who is here, and my challenges."""

from collections import Counter

from sqlalchemy import Connection

from karibu.club import bot_ratings
from karibu.club.members import Member
from karibu.club.ratings import Rating
from karibu.server.schemas.meeting import ListedTable, LobbyState, Present, Wanted
from karibu.server.schemas.ratings import ShownRating
from karibu.server.services import access, challenging, seeking, terms
from karibu.server.services.tables import Tables
from karibu.server.store import blocks, meeting, members, standings
from karibu.table import projection
from karibu.table.projection import Audience
from karibu.table.state import Seat, State

MOST_OPEN = 200
MOST_TO_WATCH = 100
MOST_HERE = 200
_VISIT_SECONDS = 10.0
"""A visit is written no more often than this."""

Ratings = dict[str, dict[str, Rating]]


async def lobby_for(tables: Tables, me: Member | None) -> LobbyState:
    store, now = tables.store, tables.clock.now()
    if me and me.suspended:
        me = None
    if (
        me
        and await store.database.read(lambda at: meeting.last_visit(at, me.person_id)) < now - _VISIT_SECONDS
    ):
        await store.database.write(lambda at: meeting.note_visit(at, me.person_id, now))
    waiting, playing = await store.listed("open", MOST_OPEN), await store.listed("watch", MOST_TO_WATCH)
    audiences = {id: tables.presence.at(id) for id in waiting | playing}
    at_table = {
        seat.member: id
        for id, state in (waiting | playing).items()
        for seat in state.seats
        if seat.member and seat.person in audiences[id].people
    }

    def read(connection: Connection) -> LobbyState:
        apart = blocks.kept_apart_from(connection, me.person_id) if me else set()
        here = (
            {*meeting.visitors(connection, now - meeting.HERE_SECONDS, MOST_HERE), *at_table} if me else set()
        )
        seated = {
            seat.member for state in (waiting | playing).values() for seat in state.seats if seat.member
        }
        ratings = standings.ratings_of(connection, here | seated)
        present = sorted(
            members.by_ids(connection, here - apart).values(), key=lambda each: each.name.casefold()
        )
        suspended = access.suspended_hosts(waiting.values(), connection)
        return LobbyState(
            tables=[
                _listed(id, state, me, audiences[id], ratings)
                for id, state in waiting.items()
                if access.host_of(state) not in suspended
                and not any(seat.member in apart for seat in state.seats)
            ],
            watch=[_listed(id, state, me, audiences[id], ratings) for id, state in playing.items()],
            wanted=_wanted(connection, apart | {me.person_id} if me else apart, now),
            here=[
                Present(
                    name=each.name,
                    ratings={
                        game: standings.shown(rating) for game, rating in ratings[each.person_id].items()
                    },
                    table=at_table.get(each.person_id),
                )
                for each in present
                if not each.suspended
            ],
            challenges=challenging.shown_to(connection, me, apart, now) if me else [],
        )

    return await store.database.read(read)


def _wanted(connection: Connection, left_out: set[str], now: float) -> list[Wanted]:
    seeks = meeting.waiting(connection, now - seeking.FRESH_SECONDS)
    counts = Counter(each.terms for each in seeks if each.person_id not in left_out)
    return [Wanted(terms=terms.read(text), waiting=count) for text, count in counts.items()]


def _listed(id: str, state: State, me: Member | None, audience: Audience, ratings: Ratings) -> ListedTable:
    own = (seat.person for seat in state.seats if me and seat.member == me.person_id)
    person = next((each for each in own if each in state.present), None)
    return ListedTable(
        id=id,
        **projection.summary(state, person, audience),
        rules=state.preset,
        ratings=[_rating(seat, state.game, ratings) for seat in state.seats],
    )


def _rating(seat: Seat, game: str, ratings: Ratings) -> ShownRating | None:
    if seat.member:
        return standings.shown(ratings[seat.member].get(game, Rating()))
    fixed = bot_ratings.of_game(game).get(seat.bot or "") if seat.person is None else None
    return None if fixed is None else ShownRating(rating=fixed, provisional=False)
