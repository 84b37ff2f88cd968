"""Finding a game: pairs members by rating, and offers a bot to one who has waited."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from sqlalchemy import Connection

from karibu.club import bot_ratings
from karibu.club.matchmaking import Seeker, table_for
from karibu.club.members import Member
from karibu.club.ratings import Rating
from karibu.server.refusal import Refusal
from karibu.server.schemas.meeting import Seek, Terms
from karibu.server.services import terms
from karibu.server.services.challenging import withdraw_live
from karibu.server.services.fair_tables import Fixture, open_fair_tables
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.store import blocks, meeting, members, results, standings
from karibu.server.store.meeting import StoredSeek

FRESH_SECONDS = 10.0
"""Someone whose page has not asked for so long has left, and is not paired."""

OpenTable = Callable[[Fixture], str]


@dataclass(frozen=True)
class Seeking:
    """Pairing happens as the seekers ask, so it needs no job, and any process can do it."""

    tables: Tables
    rates: Rates

    async def start(self, me: Member, wanted: Terms, client: str) -> Seek:
        text, now = terms.checked(wanted), self.tables.clock.now()
        self.rates.tables.spend(client)

        def plan(connection: Connection, open_table: OpenTable) -> Seek:
            meeting.lock(connection)
            seek = meeting.seek_of(connection, me.person_id)
            # A request that is sent twice must not seat anyone twice.
            if not (seek and _is_same(connection, seek, text, now)):
                rating = standings.ratings_of(connection, [me.person_id])[me.person_id].get(
                    wanted.game, Rating()
                )
                seek = StoredSeek(me.person_id, text, rating.mean, now, now)
            return self._pair(connection, open_table, seek, now)

        return await open_fair_tables(self.tables, plan)

    async def renew(self, me: Member) -> Seek:
        now = self.tables.clock.now()
        return await open_fair_tables(self.tables, lambda at, opens: self._pair(at, opens, _own(at, me), now))

    async def take_bot(self, me: Member) -> Seek:
        now = self.tables.clock.now()

        def plan(connection: Connection, open_table: OpenTable) -> Seek:
            seek = _own(connection, me)
            if seek.table_id is None:
                level, wanted = self._shown(seek, now).bot, terms.read(seek.terms)
                if level is None:
                    raise Refusal(409, "lobby-no-bot-yet")
                seek = _seat(connection, open_table, seek, [me, *[level] * (wanted.players - 1)], now)
            return self._shown(seek, now)

        return await open_fair_tables(self.tables, plan)

    async def stop(self, me: Member) -> Seek:
        """The answer has the table if one was found meanwhile."""

        def write(connection: Connection) -> StoredSeek:
            seek = _own(connection, me)
            meeting.drop_seek(connection, me.person_id)
            return seek

        return self._shown(await self.tables.store.database.write(write), self.tables.clock.now())

    def _pair(self, connection: Connection, open_table: OpenTable, seek: StoredSeek, now: float) -> Seek:
        if seek.table_id is None:
            seek = seek._replace(seen_at=now)
            meeting.put_seek(connection, seek)
            alike = {
                each.person_id: Seeker(each.person_id, each.rating, each.since)
                for each in meeting.waiting(connection, now - FRESH_SECONDS)
                if each.terms == seek.terms and each.person_id != seek.person_id
            }
            apart = cache(partial(blocks.kept_apart_from, connection))
            me, players = Seeker(seek.person_id, seek.rating, seek.since), terms.read(seek.terms).players
            if table := table_for(me, alike.values(), players, now, lambda one, other: one in apart(other)):
                people = members.by_ids(connection, [each.person_id for each in table])
                seek = _seat(connection, open_table, seek, list(people.values()), now)
        return self._shown(seek, now)

    def _shown(self, seek: StoredSeek, now: float) -> Seek:
        waited = max(0.0, now - seek.since)
        is_due = seek.table_id is None and waited >= self.tables.limits.bot_offer_seconds
        level = bot_ratings.nearest(terms.read(seek.terms).game, seek.rating) if is_due else None
        return Seek(waited_seconds=waited, bot=level, table=seek.table_id)


def _is_same(connection: Connection, seek: StoredSeek, text: str, now: float) -> bool:
    is_over = seek.table_id is not None and results.find(connection, seek.table_id) is not None
    return seek.terms == text and seek.seen_at > now - FRESH_SECONDS and not is_over


def _own(connection: Connection, me: Member) -> StoredSeek:
    meeting.lock(connection)
    seek = meeting.seek_of(connection, me.person_id)
    if seek is None:
        raise Refusal(404, "lobby-not-seeking")
    return seek


def _seat(
    connection: Connection, open_table: OpenTable, seek: StoredSeek, players: list[Member | str], now: float
) -> StoredSeek:
    wanted = terms.read(seek.terms)
    id = open_table(terms.fixture(wanted, players))
    people = [each.person_id for each in players if isinstance(each, Member)]
    meeting.note_found(connection, people, id)
    if terms.is_live(wanted):
        withdraw_live(connection, people, now)
    return seek._replace(table_id=id)
