"""The table's state machine at a rated table, with what a rated game promises besides."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import select

import karibu
from karibu.club.members import Member
from karibu.server.jobs import expiry
from karibu.server.schemas.requests import Join, NewInvitation, NewTable
from karibu.server.services import access
from karibu.server.store import results, schema
from karibu.table import projection
from tests.server.test_promises import CLOCK, SEAT, Friends

MEMBERS = [Member(f"{number}" * 20, name, 0) for number, name in enumerate(("Ana", "Bo", "Cy"))]


class Rivals(Friends):
    def __init__(self):
        super().__init__()
        self.started, self.shown, self.kept = {}, {}, {}

    @initialize(game=st.sampled_from([("jambo", 1), ("livingstone", 2)]), clock=CLOCK)
    def sit_down(self, game, clock=None):
        seats = ["me"] + ["friend"] * game[1]
        wanted = NewTable(game=game[0], seats=seats, reactions="timed", rated=True, clock=clock)
        made = self.run(self.lobby.open_table(wanted, "", MEMBERS[0]))
        self.ids, self.secrets[0] = [made.id], made.token
        self.fill_seats()

    @rule()
    def fill_seats(self):
        while (state := self.table.state).status == "waiting":
            inviting = self.tables.change(
                self.ids[-1], lambda t: access.invite(t, t.state.host, NewInvitation())
            )
            self.invitation = self.run(inviting)[1]
            member = next(
                each for each in MEMBERS if all(each.person_id != seat.member for seat in state.seats)
            )
            joined = self.run(access.join(self.tables, self.ids[-1], Join(invite=self.invitation), member))
            self.secrets[self.person(joined.seat)] = joined.token

    @rule(seat=SEAT)
    def rematch(self, seat):
        with suppress(karibu.KaribuError):
            caller = self.caller(self.secrets[self.person(seat)])
            self.ids.append(self.run(self.lobby.rematch(self.ids[-1], caller, "")))

    @rule()
    def a_fortnight_away_forfeits_a_game_that_has_no_clock(self):
        before = self.table.state
        self.wall += 15 * 86_400
        self.start()
        self.run(expiry.forfeit_abandoned(self.tables))
        if before.to_move is not None and before.seats[before.to_move].player is not None:
            assert self.table.state.seats[before.to_move].resigned == (before.time_control is None)

    @invariant()
    def a_game_that_has_started_keeps_its_players_and_none_is_helped(self):
        table = self.table
        state = table.state
        assert not self.linked
        assert not state.allows_hints
        assert all(seat.resigned for seat in state.seats if seat.bot)
        if state.status != "waiting":
            seats = [seat.member for seat in state.seats]
            assert self.started.setdefault(table.id, seats) == seats
            assert len(set(seats)) == len(seats)
        if not state.ending:
            with pytest.raises(karibu.KaribuError):
                projection.record(table, state.host)

    @invariant()
    def what_has_been_shown_stays(self):
        table = self.table
        shown = [(step.number, step.lines) for _, step in table.log.moves if step.revealing]
        before, self.shown[table.id] = self.shown.get(table.id, []), shown
        assert shown[: len(before)] == before

    @invariant()
    def each_finished_game_is_counted_once_and_for_good(self):
        table = self.table
        with self.store.database.engine.connect() as connection:
            found = {result.id: result for result in results.read(connection).values()}
            games = connection.execute(select(schema.ratings.c["person_id", "game", "games"])).all()
        assert found.items() >= self.kept.items()
        self.kept = found
        played = Counter(
            (each.person_id, result.game) for result in found.values() for each in result.players
        )
        assert {(person_id, game): count for person_id, game, count in games} == played
        if not table.state.is_rematch:
            assert (table.id in found) == (table.state.ending is not None)
        if result := found.get(table.id):
            assert [n for n, each in enumerate(result.players) if each.place == 1] == list(
                table.state.ending.winners
            )


@pytest.mark.slow
def test_a_rated_table_keeps_its_promises():
    limits = settings(
        max_examples=12,
        stateful_step_count=30,
        deadline=None,
        database=None,
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(seed(1)(Rivals), settings=limits)
