"""All that changes a tournament: the organiser's acts, entries, results and new rounds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.club.results import Result
from karibu.club.tournaments import entries, rounds
from karibu.club.tournaments.state import Match, Plan, Tournament, require_playable
from karibu.server.refusal import Refusal
from karibu.server.schemas.tournaments import TournamentPlan
from karibu.server.services.fair_tables import Fixture, open_fair_tables
from karibu.server.services.tables import Tables
from karibu.server.store import keys, members, organiser_log, outbox, tournaments, turn_notices
from karibu.table import clocks
from karibu.table.names import plain_text

MOST_NAME_CHARACTERS = 60
MOST_UNFINISHED = 50
ARRIVAL_SECONDS = 5.0
_YEAR_SECONDS = 366 * 86_400

Edit = Callable[[Connection, Tournament], Tournament]


class Tournaments:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._now = tables.clock.now
        tables.store.result_listeners.append(_count_result)

    async def announce(self, organiser: Member, wanted: TournamentPlan) -> str:
        new = rounds.announce(keys.new_id(), _plan(wanted, self._now()))

        def write(connection: Connection) -> None:
            if len(tournaments.open_stamps(connection)) >= MOST_UNFINISHED:
                raise Refusal(409, "tournament-too-many", most=MOST_UNFINISHED)
            tournaments.add(connection, new)
            self._log(connection, organiser, "tournament-announced", new)

        await self._database.write(write)
        return new.id

    async def replan(self, organiser: Member, id: str, wanted: TournamentPlan) -> None:
        plan = _plan(wanted, self._now())
        await self._act(organiser, "tournament-changed", id, lambda old: rounds.replan(old, plan))

    async def hurry(self, organiser: Member, id: str, number: int) -> None:
        await self._act(
            organiser, "tournament-hurried", id, lambda old: rounds.hurry(old, number, self._now())
        )
        await self.advance(id)

    async def cut_short(self, organiser: Member, id: str) -> None:
        await self._act(organiser, "tournament-ended", id, rounds.cut_short)

    async def remove(self, organiser: Member, id: str, name: str) -> None:
        player = (await self._database.read(lambda at: members.named(at, name))).person_id
        await self._act(
            organiser, "tournament-removed", id, lambda old: entries.withdraw(old, player, "removed"), player
        )

    async def enter(self, member: Member, id: str) -> None:
        def edit(connection: Connection, old: Tournament) -> Tournament:
            rating = tournaments.rating_of(connection, member.person_id, old.plan.game)
            return entries.enter(old, member.person_id, rating.shown)

        await self._change(id, edit)

    async def withdraw(self, member: Member, id: str) -> None:
        await self._change(id, lambda _, old: entries.withdraw(old, member.person_id, "left"))

    async def drop_former_members(self, id: str) -> None:
        await self._change(id, _without_former_members)

    async def give_up_on(self, id: str, table_id: str) -> None:
        """Void a match whose game can never end."""

        def edit(_: Connection, old: Tournament) -> Tournament:
            lost = {each.table: replace(each, void=True) for each in old.running if each.table == table_id}
            return rounds.record(old, lost, self._now())

        await self._change(id, edit)

    async def advance(self, id: str) -> None:
        """Begin the next round if it is due. Of several processes that try, one does."""
        while True:
            old = await self._change(id, _without_former_members)
            # Pairing 200 players takes too long to hold the database for.
            new = await asyncio.to_thread(rounds.advance, old, self._now())
            if new is old or await self._begin(old, new):
                return

    async def _begin(self, old: Tournament, new: Tournament) -> bool:
        """The round, its tables and its notices are stored together. False if `old` is out of date."""

        def write(connection: Connection, open_table: Callable[[Fixture], str]) -> bool:
            players = members.by_ids(connection, new.active)
            if tournaments.read(connection, old.id, lock=True) != old or len(players) < len(new.active):
                return False
            tournaments.write(connection, old, new)
            for match in new.running:
                open_table(_fixture(new, match, [players[player] for player in match.players]))
                for player in match.players:
                    outbox.put(connection, player, _notice(new, match), self._now())
            for player in (player for each in new.rounds[len(old.rounds) :] for player in each.byes):
                outbox.put(connection, player, _bye_notice(new), self._now())
            return True

        return await open_fair_tables(self._tables, write)

    async def _act(
        self,
        organiser: Member,
        act: str,
        id: str,
        edit: Callable[[Tournament], Tournament],
        player: str | None = None,
    ) -> None:
        def logged(connection: Connection, old: Tournament) -> Tournament:
            if (new := edit(old)) != old:
                self._log(connection, organiser, act, new, player)
            return new

        await self._change(id, logged)

    async def _change(self, id: str, edit: Edit) -> Tournament:
        return await self._database.write(lambda connection: _change(connection, id, edit))

    def _log(
        self, connection: Connection, organiser: Member, act: str, of: Tournament, player: str | None = None
    ) -> None:
        now, name = self._now(), of.plan.name
        organiser_log.add(connection, now, organiser.person_id, act, person_id=player, detail=name)


def _change(connection: Connection, id: str, edit: Edit) -> Tournament:
    old = tournaments.read(connection, id, lock=True)
    if (new := edit(connection, old)) != old:
        tournaments.write(connection, old, new)
    return new


def _count_result(connection: Connection, result: Result) -> None:
    """This runs in the transaction that stores or voids the result, so none is lost or counted twice."""

    def edit(connection: Connection, old: Tournament) -> Tournament:
        match = next(match for each in old.rounds for match in each.matches if match.table == result.id)
        if match.places is None:
            state = tournaments.table_state(connection, result.id)
            absent = tuple(each for seat, each in enumerate(match.players) if clocks.is_no_show(state, seat))
            match = replace(match, places=tuple(each.place for each in result.players), no_shows=absent)
        return rounds.record(
            old, {match.table: replace(match, void=match.void or result.void)}, result.ended_at
        )

    if result.event:
        with suppress(tournaments.DamagedTournament):
            _change(connection, result.event, edit)


def former_members(connection: Connection, tournament: Tournament) -> list[str]:
    """Those of the players who have been suspended, or have deleted their accounts."""
    found = members.by_ids(connection, tournament.active)
    return [player for player in tournament.active if player not in found or found[player].suspended]


def _without_former_members(connection: Connection, tournament: Tournament) -> Tournament:
    for player in former_members(connection, tournament):
        tournament = entries.withdraw(tournament, player, "removed")
    return tournament


def _plan(wanted: TournamentPlan, now: float) -> Plan:
    if wanted.rounds and wanted.system != "swiss":
        raise Refusal(422, "tournament-rounds-are-swiss")
    if wanted.starts_at > now + _YEAR_SECONDS:
        raise Refusal(422, "tournament-too-far-off")
    require_playable(wanted.game, wanted.rules)
    return Plan(
        **wanted.model_dump(exclude={"name", "starts_at", "clock"}),
        name=plain_text(wanted.name, MOST_NAME_CHARACTERS),
        starts_at=max(wanted.starts_at, now),
        clock=wanted.clock.control,
    )


def _fixture(tournament: Tournament, match: Match, players: list[Member]) -> Fixture:
    plan = tournament.plan
    return Fixture(
        plan.game,
        players,
        rated=plan.rated,
        rules=plan.rules,
        clock=plan.clock,
        arrival_seconds=ARRIVAL_SECONDS,
        first_move_seconds=plan.first_move_seconds,
        event=tournament.id,
        id=match.table,
    )


def _notice(tournament: Tournament, match: Match) -> outbox.Notice:
    """It has the path of the notice of the first turn, and so takes its place."""
    seconds = tournament.plan.first_move_seconds * len(match.players)
    return outbox.Notice("round", turn_notices.path_of(match.table), _round_named(tournament), seconds)


def _bye_notice(tournament: Tournament) -> outbox.Notice:
    path = f"/club/tournaments/{tournament.id}"
    return outbox.Notice("bye", path, _round_named(tournament), tournament.plan.clock.seconds)


def _round_named(tournament: Tournament) -> dict[str, str | int]:
    return {"tournament": tournament.plan.name, "round": len(tournament.rounds)}
