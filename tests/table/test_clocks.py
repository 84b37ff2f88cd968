"""The players' clocks, at a table that is given the time."""

import random

import pytest

import karibu
from karibu.engine.recordlines import read_tags
from karibu.table import clocks, fair, moves, opening, projection, records, seating, undo
from karibu.table.errors import NotAllowed, NotNow
from karibu.table.state import Ending, Seat, State
from karibu.table.time_control import DAY_SECONDS, TimeControl

BANK = TimeControl(60, 5)
START = 1000 + clocks.FIRST_SECONDS


def sit(game, control=BANK, seats=None, reactions=None):
    seats = seats or [Seat(person) for person in range(game.players)]
    state = State(
        game.name,
        seats,
        private=False,
        reactions=clocks.reactions_for(control, reactions, private=False),
        time_control=control,
        present=frozenset(seat.person for seat in seats) - {None},
        created_at=1000,
    )
    table = opening.open_table(state, game, {})
    at(table, 1000)
    return table


def jambo(mine=("parrot", "well"), theirs=("guard",), **options):
    players = [{"hand": list(mine)}, {"hand": list(theirs), "wares": {"tea": 1, "salt": 1}}]
    return sit(karibu.from_position({"game": "jambo", "phase": "play", "players": players}), **options)


def at(table, now, edit=None, *arguments, downtime=0):
    """One change, as the server makes it."""
    table.now = now
    moves.catch_up(table, downtime)
    if edit:
        edit(table, *arguments)
    moves.settle(table)


def play(table, now, *wanted):
    at(table, now, moves.submit, table.state.seats[table.state.turn].person, wanted)


def shown(table, now, downtime=0):
    return clocks.shown(table.state, now, downtime)


def left(table, now):
    return shown(table, now)["seconds_left"]


def test_a_turn_of_several_moves_is_charged_once_and_earns_one_increment():
    table = jambo()
    play(table, START + 10, "play well")
    assert left(table, START + 11) == pytest.approx([49, 60], abs=clocks.REVEAL_SECONDS)
    before = left(table, START + 20)[0]
    play(table, START + 20, "end")
    assert left(table, START + 20) == [before + 5, 60]
    assert shown(table, START + 20)["running"] == 1


def test_no_clock_runs_while_a_seat_is_empty():
    table = sit(karibu.new_game("jambo", seed=1), seats=[Seat(0), Seat()])
    at(table, 5000, seating.join, 1, None, 40)
    assert shown(table, 5000) == {"seconds_left": [60, 60], "running": 0, "starts_in": clocks.FIRST_SECONDS}


def test_a_reaction_is_charged_to_nobody_and_the_clocks_are_the_same_whatever_the_rival_holds():
    seen = []
    for card in "guard", "drums":
        table = jambo(theirs=[card], reactions="quick")
        play(table, START + 10, "play parrot")
        during = shown(table, START + 13)
        at(table, START + 14, moves.pass_if_silent, 0)
        seen.append((during, shown(table, START + 14), shown(table, START + 30)))
    assert seen[0] == seen[1]
    assert seen[0][0] == {"seconds_left": [50, 60], "running": None, "starts_in": 0}
    assert (seen[0][1]["seconds_left"], seen[0][1]["running"]) == ([50, 60], 0)


def test_a_reaction_with_no_timer_is_free_for_a_minute_and_cannot_stall_the_game():
    table = jambo(reactions="asked")
    play(table, START, "play parrot")
    assert left(table, START + 70) == [60, 50]
    at(table, START + 120)
    assert table.state.ending == Ending("time", (0,))


def test_my_clock_waits_until_a_bot_s_moves_have_been_shown():
    table = sit(karibu.new_game("jambo", seed=1), seats=[Seat(bot="random"), Seat(0)])
    at(table, 2000)
    assert shown(table, 2000)["running"] is None
    for move in "draw", "keep", "end":
        at(table, 2000, moves.submit_for_bot, move)
    assert shown(table, 2000)["starts_in"] >= 3 * clocks.MOVE_SECONDS
    assert left(table, 2000 + 3 * clocks.MOVE_SECONDS)[1] == 60


def test_downtime_is_left_out_whether_or_not_the_table_has_heard_of_it():
    table = jambo()
    assert shown(table, START + 510, downtime=500)["seconds_left"] == [50, 60]
    assert shown(table, START + 510, downtime=None)["seconds_left"] == [60, 60]
    at(table, START + 510, downtime=500)
    assert shown(table, START + 510, downtime=500)["seconds_left"] == [50, 60]


def test_out_of_time_i_lose_a_game_of_two_and_a_late_move_is_refused():
    table = jambo()
    at(table, START + 59.9)
    assert table.state.status == "playing"
    with pytest.raises(NotNow):
        play(table, START + 60, "end")
    summary = projection.summary(table.state, 0, projection.Audience())
    assert summary["outcome"] == {"reason": "time", "winners": [1]}
    assert [seat["out_of_time"] for seat in summary["seats"]] == [True, False]
    assert shown(table, START + 99) == {"seconds_left": [0, 60], "running": None, "starts_in": 0}


def test_in_a_larger_game_a_bot_plays_on_and_the_seat_cannot_win():
    table = sit(karibu.new_game("livingstone", players=3, seed=2))
    late, choices = table.state.turn, random.Random(2)
    at(table, START + 60)
    assert table.state.seats[late].bot
    assert table.state.status == "playing"
    with pytest.raises(NotNow):
        at(table, START + 60, seating.take_from_bot, late, late)
    while table.state.status == "playing":
        move = choices.choice(table.game.legal_moves())
        if moves.bot_to_move(table):
            at(table, START + 60, moves.submit_for_bot, move)
        else:
            play(table, START + 60, move)
    assert table.state.ending.reason == "played"
    assert late not in table.state.ending.winners
    assert shown(table, START + 60)["seconds_left"][late] == 0
    assert records.tags_of(table.state)["out-of-time"] == str(late)


def test_ending_a_turn_and_taking_it_back_gains_nothing_and_costs_the_rival_nothing():
    table = jambo()
    for now in range(10, 50, 10):
        play(table, START + now, "end")
        at(table, START + now + 5, undo.ask, 0)
    assert left(table, START + 45) == [60 - 25 + 5, 60]


def test_with_a_clock_nobody_else_can_hand_my_seat_to_a_bot():
    table = jambo(control=TimeControl(3600, 0))
    with pytest.raises(NotAllowed, match="clock"):
        at(table, START + 1000, seating.hand_to_bot, 1, 0, "random")


def test_days_are_given_afresh_for_each_turn_and_not_for_each_move():
    table = jambo(control=TimeControl(days=2))
    play(table, START + DAY_SECONDS, "play well")
    assert left(table, START + DAY_SECONDS) == [DAY_SECONDS, 2 * DAY_SECONDS]
    play(table, START + 1.5 * DAY_SECONDS, "end")
    assert left(table, START + 1.5 * DAY_SECONDS) == [2 * DAY_SECONDS] * 2
    at(table, START + 3.6 * DAY_SECONDS)
    assert table.state.ending == Ending("time", (0,))


def test_a_rematch_has_full_clocks_and_whoever_never_comes_has_declined_it():
    old = jambo()
    at(old, START + 60)
    table = opening.rematch(old, 2000)
    at(table, 2000)
    assert left(table, 2000) == [60, 60]
    at(table, 3000)
    assert (table.state.status, table.chat[-1].notice) == ("waiting", "server-notice-declined")
    at(table, 3000, seating.join, 7, None, 40)
    assert left(table, 3000) == [60, 60]


@pytest.mark.parametrize("asker_begins", [True, False])
def test_no_clock_of_a_rematch_runs_until_the_rival_has_accepted(asker_begins):
    old = jambo()
    at(old, START + 60)
    table = opening.rematch(old, 2000)
    first, second = (seat.person for seat in table.state.seats)
    asker, rival = (first, second) if asker_begins else (second, first)
    at(table, 2000, fair.take_up_rematch, asker)
    assert clocks.shown(table.state, 2040, 0) == {"seconds_left": [60, 60], "running": None, "starts_in": 0}
    at(table, 2040, fair.take_up_rematch, rival)
    assert left(table, 2050 + clocks.FIRST_SECONDS) == [50, 60]


def test_a_move_accepts_a_rematch_and_the_wait_for_it_is_not_charged():
    old = jambo()
    at(old, START + 60)
    table = opening.rematch(old, 2000)
    at(table, 2000, fair.take_up_rematch, table.state.seats[1].person)
    play(table, 2040, "draw")
    assert left(table, 2040) == [60, 60]
    assert left(table, 2060)[0] < 60


def test_the_record_keeps_the_clocks_and_the_loss_and_opens_with_them():
    table = jambo()
    play(table, START + 12.5, "end")
    at(table, START + 100)
    text = records.record(table)
    tags = read_tags(text)
    assert {key: tags.get(key) for key in ("clock", "clock-0", "out-of-time", "resigned", "ending")} == {
        "clock": "60+5",
        "clock-0": "47.5",
        "out-of-time": "1",
        "resigned": None,
        "ending": "time",
    }
    again = opening.at_one_device(karibu.replay(text), records.seats_tagged(tags, 2), tags)
    assert again.state.ending == Ending("time", (0,))
    assert read_tags(records.record(again)) == tags


def test_the_rest_of_the_bank_comes_with_the_first_move():
    table = jambo()
    clocks.limit_first_moves(table, 10)
    assert clocks.deadline(table.state) == START + 10
    play(table, START + 4, "play well")
    assert [clock.left for clock in table.state.clocks] == [56, 10]


@pytest.mark.parametrize("has_moved", [False, True])
def test_only_a_player_who_never_moved_is_a_no_show_and_their_game_is_not_rated(has_moved):
    table = jambo()
    table.state.rated = True
    clocks.limit_first_moves(table, 10)
    if has_moved:
        play(table, START + 4, "play well")
    at(table, START + 500)
    assert table.state.ending == Ending("time", (1,))
    assert (clocks.is_no_show(table.state, 0), table.state.rated) == (not has_moved, has_moved)
    assert not clocks.is_no_show(table.state, 1)
