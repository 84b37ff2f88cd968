"""The table's promises, held against random sequences of all that people, restarts and clocks can do."""

import asyncio
import tempfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import update

import karibu
from karibu.engine.recordlines import read_tags
from karibu.server.schemas.requests import Join, NewInvitation, NewLink, NewTable
from karibu.server.services import access
from karibu.server.services.clock import Clock
from karibu.server.services.lobby import Lobby
from karibu.server.services.presence import Presence
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.settings import Limits
from karibu.server.store.schema import uptime
from karibu.server.store.tables import Store
from karibu.table import clocks, ending, moves, projection, reactions, records, seating, undo

SEAT, PICK = st.integers(0, 2), st.integers(0, 50)
CLOCK = st.sampled_from([{"bank": 60, "increment": 5}, {"days": 1}, None])


class Friends(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.store = Store(f"sqlite:///{self.folder.name}/tables.sqlite3")
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.wall, self.ticks = 1e6, 0.0
        self.secrets, self.dead, self.linked, self.agreed = {}, [], set(), set()
        self.most_turns = {}
        self.start()

    def teardown(self):
        self.loop.close()
        self.store.close()
        self.folder.cleanup()

    def start(self):
        self.clock, limits = Clock(lambda: self.wall, lambda: self.ticks), Limits()
        self.tables = Tables(self.store, Presence(self.store.bus, limits), limits, self.clock)
        self.lobby = Lobby(self.tables, Rates(limits), lambda _: None)

    @property
    def table(self):
        return self.run(self.tables.read(self.ids[-1]))

    def caller(self, secret):
        return self.run(self.tables.caller(secret))

    def person(self, seat):
        state = self.table.state
        person = state.seats[seat % len(state.seats)].person
        return person if person in state.present else min(state.present)

    def change(self, edit, *arguments):
        """False if it is refused."""
        with suppress(karibu.KaribuError):
            self.run(self.tables.change(self.ids[-1], lambda draft: edit(draft, *arguments)))
            return True
        return False

    @initialize(game=st.sampled_from([("jambo", 1), ("livingstone", 2)]), clock=CLOCK)
    def sit_down(self, game, clock=None):
        seats = ["me"] + ["friend"] * game[1]
        wanted = NewTable(game=game[0], seats=seats, reactions="timed", clock=clock)
        made = self.run(self.lobby.open_table(wanted, ""))
        self.ids, self.secrets[0] = [made.id], made.token
        self.fill_seats()

    @rule()
    def fill_seats(self):
        while self.table.state.status == "waiting":
            host = self.table.state.host
            inviting = self.tables.change(
                self.ids[-1], lambda t, h=host: access.invite(t, h, NewInvitation())
            )
            self.invitation = self.run(inviting)[1]
            joined = self.run(access.join(self.tables, self.ids[-1], Join(invite=self.invitation, name="Bo")))
            self.secrets[self.person(joined.seat)] = joined.token

    @rule(picks=st.lists(PICK, min_size=1, max_size=8))
    def play(self, picks):
        for pick in picks:
            table = self.table
            if table.state.to_move is not None:
                legal = table.game.legal_moves()
                if moves.bot_to_move(table):
                    assert self.change(moves.submit_for_bot, legal[pick % len(legal)])
                else:
                    assert self.change(
                        moves.submit, self.person(table.state.turn), [legal[pick % len(legal)]]
                    )

    @rule()
    def a_step_with_a_bad_move_changes_nothing(self):
        table = self.table
        step = [*table.game.legal_moves()[:1], "nonsense"]
        assert not self.change(moves.submit, self.person(table.state.turn or 0), step)
        assert self.table.stamp == table.stamp

    @rule(seat=SEAT, agree=st.booleans())
    def only_consent_undoes_another_s_move_or_a_secret(self, seat, agree):
        before, person = self.table, self.person(seat)
        if wish := before.state.undo_wish:
            self.change(undo.answer, person, wish.to, agree)
            self.agreed.add(person)
        else:
            self.change(undo.ask, person)
            self.agreed = {person}
        gone = [step for _, step in before.log.moves[self.table.state.move_count :]]
        if any(step.revealing or before.state.seats[step.seat].person != person for step in gone):
            assert self.agreed >= {seat.contender for seat in before.state.seats} - {None}
            assert (self.table.chat[-1].notice, self.table.chat[-1].count) == (
                "server-notice-undone",
                len(gone),
            )

    @rule(seat=SEAT, by=SEAT, back=st.booleans())
    def stand_in(self, seat, by, back):
        if back:
            self.change(seating.take_from_bot, self.person(seat), seat)
        else:
            self.change(seating.hand_to_bot, self.person(by), seat, "random")

    @rule(seat=SEAT)
    def resign(self, seat):
        self.change(ending.resign, self.person(seat), seat)

    @rule(seat=SEAT, by=SEAT)
    def revoke(self, seat, by):
        table, asker, key = self.table, self.person(by), f"{len(self.dead):032}"
        wanted = NewLink(revoke=True, owner_key=key)
        with suppress(karibu.KaribuError):
            token = self.run(
                access.link(self.tables, table.id, self.caller(self.secrets[asker]), seat, wanted)
            )
            holder = table.state.seats[seat].person
            self.dead.append(self.secrets[holder])
            self.secrets[holder] = key if holder == asker else token
            if holder != asker:
                self.linked.add((table.id, seat))

    @rule(seat=SEAT)
    def a_freed_seat_is_not_retaken_with_the_old_invitation(self, seat):
        state = self.table.state
        if self.change(access.free_seat, state.host, seat) and state.seats[seat].person is not None:
            with pytest.raises(karibu.KaribuError, match="invitation"):
                self.run(access.join(self.tables, self.ids[-1], Join(invite=self.invitation)))

    @rule(seat=SEAT)
    def rematch(self, seat):
        with suppress(karibu.KaribuError):
            caller = self.caller(self.secrets[self.person(seat)])
            self.ids.append(self.run(self.lobby.rematch(self.ids[-1], caller, "")))
            assert all(
                seating.leaving(self.table.state, each) != "refused" for each in self.table.state.present
            )

    @rule(seat=SEAT)
    def leaving_does_what_is_said(self, seat):
        before, person = self.table.state, self.person(seat)
        said = seating.leaving(before, person)
        if said == "refused":  # There is always a way out.
            assert not self.change(seating.leave, person)
            assert self.change(ending.resign, person, before.seats_of(person)[0])
            assert seating.leaving(self.table.state, person) != "refused"
            return
        self.run(self.lobby.leave(self.ids[-1], self.secrets[person]))
        assert (self.run(self.store.stamp(self.ids[-1])) is None) == (said == "erase")
        if said == "erase":
            self.sit_down(("jambo", 1))
        else:
            assert self.table.state.present == before.present - {person}
            assert bool(self.table.state.seats_of(person)) == (
                said == "remove" and bool(before.seats_of(person))
            )

    @rule()
    def flood_the_chat(self):
        self.change(lambda draft: [draft.say(draft.state.host, None, "Hi") for _ in range(101)])

    @rule(seconds=st.sampled_from([-3600, 0, 3600]))
    def a_jump_or_a_restart_costs_no_choice_and_the_clock_runs_on(self, seconds):
        before = self.table
        self.wall += seconds or 0.5
        if not seconds:
            self.start()
            assert (self.table.state, self.table.chat) == (before.state, before.chat)
            assert records.record(self.table) == records.record(before)
        self.change(lambda draft: moves.pass_if_silent(draft, self.clock.steady_since))
        assert self.table.state.version == before.state.version
        timed = reactions.deadline(self.table) is not None
        self.wall, self.ticks = self.wall + 400, self.ticks + 400
        self.change(lambda draft: moves.pass_if_silent(draft, self.clock.steady_since))
        assert (self.table.state.version > before.state.version) == timed

    def time_left(self):
        state = self.table.state
        return [clocks.left(state, seat, self.wall) for seat in range(len(state.clocks))]

    @rule(seconds=st.sampled_from([3, 30, 100_000]))
    def only_whoever_is_waited_for_is_charged_and_running_out_puts_them_out(self, seconds):
        self.run(self.tables.downtime.beat())
        self.change(lambda _: None)
        before, had = self.table, self.time_left()
        waited_for = before.state.to_move
        if moves.bot_to_move(before) or reactions.deadline(before) is not None:
            waited_for = None
        self.wall, self.ticks = self.wall + seconds, self.ticks + seconds
        # What the server's beats would have left behind meanwhile.
        self.run(self.store.database.write(lambda at: at.execute(update(uptime), {"seen_at": self.wall})))
        self.change(lambda _: None)
        if self.run(self.store.stamp(self.ids[-1])) is None:
            assert before.state.is_rematch
            self.sit_down(("jambo", 1))
            return
        for number, (then, now) in enumerate(zip(had, self.time_left(), strict=True)):
            seat = self.table.state.seats[number]
            if number != waited_for:
                assert (now, seat.out_of_time) == (then, before.state.seats[number].out_of_time)
            elif seat.empty:
                assert before.state.seats[number].may_decline
            elif any(each.awaited and each.player is not None for each in before.state.seats):
                assert (now, seat.out_of_time) == (then, False)
            else:
                assert then - seconds - 0.001 <= now <= max(0, then - seconds + self.pause(before, seconds))
                assert seat.out_of_time == (now == 0)

    def pause(self, before, seconds):
        """How long the clock still stood, as the page was told before so many seconds passed."""
        return 0.001 + clocks.shown(before.state, self.wall - seconds, before.state.downtime)["starts_in"]

    @rule(seconds=st.sampled_from([-3600, 1, 100_000]))
    def downtime_is_charged_to_nobody(self, seconds):
        self.run(self.tables.downtime.beat())
        self.change(lambda _: None)
        had = self.time_left()
        self.wall += seconds
        self.start()
        self.change(lambda _: None)
        assert all(now >= then - 0.001 for then, now in zip(had, self.time_left(), strict=True))

    @invariant()
    def time_is_earned_only_by_turns_and_nobody_out_of_it_wins(self):
        table = self.table
        control, winners = table.state.time_control, table.state.ending and table.state.ending.winners
        for seat, clock in enumerate(table.state.clocks):
            turns = sum(
                step.seat == seat and step.rulebook.ends_turn(step.move) for _, step in table.log.moves
            )
            most = self.most_turns[table.id, seat] = max(turns, self.most_turns.get((table.id, seat), 0))
            assert 0 <= clock.left <= control.seconds + most * (control.increment or 0)
            assert not (table.state.seats[seat].out_of_time and seat in (winners or ()))

    @invariant()
    def the_latest_secret_works_and_revoked_ones_work_nowhere(self):
        table = self.table
        assert all(
            table.holder(self.caller(self.secrets[person])) == person for person in table.state.present
        )
        assert all(table.holder(self.caller(secret)) is None for secret in self.dead)

    @invariant()
    def the_record_has_the_table_s_seats_and_outcome(self):
        table = self.table
        text, state = records.record(table), table.state
        assert records.ending_of(karibu.replay(text), read_tags(text)) == state.ending
        tagged = records.seats_tagged(read_tags(text), len(state.seats))
        assert [seat.name for seat in tagged] == [seat.name for seat in state.seats]

    @invariant()
    def the_host_s_link_stays_told(self):
        table = self.table
        shown = projection.whole(table, None, projection.Look(), projection.Audience(), self.wall, 0)
        told = {line["seat"] for line in shown["alerts"] if line["notice"] == "server-notice-new-link"}
        assert told >= {seat for id, seat in self.linked if id == table.id}


@pytest.mark.slow
def test_the_table_keeps_its_promises():
    limits = settings(
        max_examples=15,
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(seed(1)(Friends), settings=limits)
