"""One member's challenge to another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.server.refusal import Refusal
from karibu.server.schemas.meeting import Challenge, NewChallenge
from karibu.server.services import terms
from karibu.server.services.fair_tables import Fixture, open_fair_tables
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.store import blocks, keys, meeting, members, outbox, standings
from karibu.server.store.meeting import StoredChallenge

MOST_OPEN = 20
LIVE_SECONDS = 15 * 60.0
SLOW_SECONDS = 7 * 86_400.0
ANSWER_SECONDS = 120.0
"""For so long the challenger is shown the answer."""


@dataclass(frozen=True)
class Challenging:
    tables: Tables
    rates: Rates

    async def make(self, me: Member, wanted: NewChallenge) -> Challenge:
        """It takes the place of my earlier one to the same member."""
        if wanted.terms.players != 2:
            raise Refusal(422, "lobby-challenge-is-for-two")
        text, now = terms.checked(wanted.terms), self.tables.clock.now()
        seconds = LIVE_SECONDS if terms.is_live(wanted.terms) else SLOW_SECONDS
        self.rates.challenges.spend(me.person_id)

        def write(connection: Connection) -> Challenge:
            meeting.lock(connection)
            meeting.drop_expired(connection, now)
            rival = members.named(connection, wanted.name)
            _require_playable(connection, me, rival)
            mine = [
                each
                for each in meeting.challenges_of(connection, me.person_id, now)
                if each.challenger_id == me.person_id and each.table_id is None
            ]
            earlier = [each for each in mine if each.challenged_id == rival.person_id]
            if len(mine) - len(earlier) >= MOST_OPEN:
                raise Refusal(409, "lobby-too-many-open-challenges", most=MOST_OPEN)
            for each in earlier:
                _drop(connection, each)
            made = StoredChallenge(keys.new_id(), me.person_id, rival.person_id, text, now + seconds)
            meeting.put_challenge(connection, made)
            meeting.note_visit(connection, me.person_id, now)
            notice = outbox.Notice(
                "challenge", _path(made), {"game": wanted.terms.game, "name": me.name}, seconds
            )
            outbox.put(connection, rival.person_id, notice, now)
            return _shown(connection, made, me, rival)

        return await self.tables.store.database.write(write)

    async def accept(self, me: Member, id: str) -> Challenge:
        now = self.tables.clock.now()

        def plan(connection: Connection, open_table: Callable[[Fixture], str]) -> Challenge:
            challenge = _own(connection, me, id, now)
            rival, wanted = members.by_id(connection, challenge.challenger_id), terms.read(challenge.terms)
            if challenge.challenged_id != me.person_id or challenge.declined or rival is None:
                raise Refusal(404, "lobby-no-such-challenge")
            if challenge.table_id is None:
                _require_playable(connection, me, rival)
                is_live, people = terms.is_live(wanted), [me.person_id, rival.person_id]
                if is_live and not meeting.is_here(connection, rival.person_id, now):
                    raise Refusal(409, "lobby-challenger-away", name=rival.name)
                table_id = open_table(terms.fixture(wanted, [me, rival]))
                challenge = _answered(connection, challenge._replace(table_id=table_id), now)
                if is_live:
                    withdraw_live(connection, people, now)
                    meeting.note_found(connection, people, table_id)
            return _shown(connection, challenge, me, rival)

        return await open_fair_tables(self.tables, plan)

    async def dismiss(self, me: Member, id: str) -> None:
        """Decline a challenge, withdraw my own, or put away the answer to it."""
        now = self.tables.clock.now()

        def write(connection: Connection) -> None:
            challenge = _own(connection, me, id, now)
            if challenge.challenger_id == me.person_id:
                _drop(connection, challenge)
            elif challenge.table_id is None:
                _answered(connection, challenge._replace(declined=True), now)

        await self.tables.store.database.write(write)


def shown_to(connection: Connection, me: Member, apart: set[str], now: float) -> list[Challenge]:
    """Those that wait for my answer, and my own with their answers."""
    shown = []
    for each in meeting.challenges_of(connection, me.person_id, now):
        mine = each.challenger_id == me.person_id
        rival = members.by_id(connection, each.challenged_id if mine else each.challenger_id)
        if rival and rival.person_id not in apart and not rival.suspended and (mine or _is_open(each)):
            shown.append(_shown(connection, each, me, rival))
    return shown


def withdraw_live(connection: Connection, person_ids: Iterable[str], now: float) -> None:
    """Those who have begun a live game cannot be at another."""
    for person_id in person_ids:
        for each in meeting.challenges_of(connection, person_id, now):
            if each.challenger_id == person_id and _is_open(each) and terms.is_live(terms.read(each.terms)):
                _drop(connection, each)


def _own(connection: Connection, me: Member, id: str, now: float) -> StoredChallenge:
    meeting.lock(connection)
    found = next(
        (each for each in meeting.challenges_of(connection, me.person_id, now) if each.id == id), None
    )
    if found is None:
        raise Refusal(404, "lobby-no-such-challenge")
    return found


def _require_playable(connection: Connection, me: Member, rival: Member) -> None:
    if rival.person_id == me.person_id:
        raise Refusal(422, "lobby-not-yourself")
    if rival.suspended or rival.person_id in blocks.kept_apart_from(connection, me.person_id):
        raise Refusal(403, "lobby-blocked")


def _is_open(challenge: StoredChallenge) -> bool:
    return not challenge.declined and challenge.table_id is None


def _answered(connection: Connection, challenge: StoredChallenge, now: float) -> StoredChallenge:
    challenge = challenge._replace(expires_at=now + ANSWER_SECONDS)
    meeting.put_challenge(connection, challenge)
    outbox.withdraw(connection, challenge.challenged_id, _path(challenge))
    return challenge


def _drop(connection: Connection, challenge: StoredChallenge) -> None:
    meeting.drop_challenge(connection, challenge.id)
    outbox.withdraw(connection, challenge.challenged_id, _path(challenge))


def _path(challenge: StoredChallenge) -> str:
    return f"/club/lobby/{challenge.id}"


def _shown(connection: Connection, challenge: StoredChallenge, me: Member, rival: Member) -> Challenge:
    wanted = terms.read(challenge.terms)
    rating = standings.ratings_of(connection, [rival.person_id])[rival.person_id].get(wanted.game)
    return Challenge(
        id=challenge.id,
        name=rival.name,
        rating=rating and standings.shown(rating),
        mine=challenge.challenger_id == me.person_id,
        terms=wanted,
        status="declined" if challenge.declined else "accepted" if challenge.table_id else "open",
        table=challenge.table_id,
    )
