"""The library's calls, apart from any one game's rules."""

import copy
import os
import pickle
import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import karibu
from karibu.coach.hints import hint
from karibu.coach.reviews import review
from tests.engine.playing import complaint, play, refusal
from tests.games.jambo.table import jambo
from tests.games.livingstone.table import livingstone


def test_the_public_surface_is_just_this():
    assert set(karibu.__all__) == {
        *("Bot", "Game", "IllegalMove", "InvalidInput", "KaribuError", "Result"),
        *("bot", "from_position", "from_view", "full_rules", "new_game", "replay", "replay_all"),
        *("analyse", "arena", "review"),
    }
    assert {name for name in dir(karibu.new_game("jambo")) if not name.startswith("_")} == {
        *("name", "players", "move_count", "to_move", "result", "assisted", "legal_moves", "play", "playout"),
        *("view", "events", "history", "position", "record", "copy", "at", "undo", "free_undos"),
    }


@pytest.mark.parametrize("kind", [karibu.IllegalMove, karibu.InvalidInput])
def test_both_errors_are_karibus_and_value_errors(kind):
    assert issubclass(kind, karibu.KaribuError)
    assert issubclass(kind, ValueError)


def test_an_error_survives_the_trip_between_processes():
    error = karibu.InvalidInput("missing-key", where="position", key="game").at_line(3)
    assert str(pickle.loads(pickle.dumps(error))) == str(copy.copy(error)) == "Line 3: position lacks “game”."


@pytest.mark.parametrize(
    "typed", ["BUY Fruit+Salt+Tea", "  buy   fruit + salt + tea\n", "buy\ttea+fruit+salt"]
)
def test_letter_case_spaces_and_the_order_of_wares_do_not_matter(typed):
    game = jambo(hand="fruit+salt+tea")
    game.play(typed)
    assert game.history() == [(0, "buy fruit+salt+tea")]


def test_a_slip_gets_the_nearest_legal_move():
    assert refusal(jambo(), "drw") == "“drw” is not a move. Did you mean “draw”?"


@pytest.mark.parametrize(
    "move",
    [None, 3, b"coins 1", ["coins 1"], "", "donate -1", "donate 1.0", "donate ²", "\ud800", "\x1b[2J"]
    + [pytest.param("donate " + "9" * digits, id=f"{digits} digits") for digits in (10, 30, 100_000)],
    ids=ascii,
)
def test_nonsense_is_refused_in_one_short_printable_line(move):
    reason = refusal(livingstone(), move)
    assert "is not a move" in reason
    assert reason.isprintable()
    assert len(reason) < 140


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"name": "chess"}, "There is no game “chess”. The games are: jambo, livingstone."),
        ({"name": None}, "There is no game"),
        ({"name": "jambo", "players": 3}, "players must be 2."),
        ({"name": "livingstone", "players": 6}, "players must be a whole number from 2 to 5."),
        ({"name": "livingstone", "players": "4"}, "players must be a whole number"),
        ({"name": "jambo", "seed": "7"}, "A seed must be a whole number."),
        ({"name": "jambo", "rules": "basic"}, "There is no preset “basic”. The presets are: standard."),
        ({"name": "jambo", "rules": 5}, "rules must be a table"),
    ],
)
def test_a_bad_new_game_is_refused(arguments, reason):
    assert reason in complaint(karibu.new_game, **arguments)


@pytest.mark.parametrize("read", [karibu.from_position, karibu.from_view])
@pytest.mark.parametrize(
    "given", [None, [], "jambo", {}, {"game": 1}, {"game": "jambo"}, {"game": "livingstone"}]
)
def test_what_is_no_position_or_view_is_refused(read, given):
    assert complaint(read, given).endswith(".")


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_a_view_whose_cards_do_not_add_up_is_refused(name):
    view = karibu.new_game(name).view(0)
    assert "do not add up" in complaint(karibu.from_view, view | {"deck_size": 3})


@pytest.mark.parametrize("bad", [-1, 2**70, 0.0, "0", True])
def test_a_bad_seat_or_count_is_refused(bad):
    game = play(jambo(), "end, end")
    for call in (game.view, game.events, game.free_undos, game.at, game.undo):
        assert "must be a whole number" in complaint(call, bad)
    assert "limit must be" in complaint(game.playout, limit=bad)
    assert "since must be" in complaint(game.events, 0, since=bad)


def test_a_seed_gives_one_game_and_no_seed_a_new_one_each_time():
    first, again, other, *unseeded = (
        karibu.new_game("jambo", seed=seed).record() for seed in (1, 1, -1, None, None)
    )
    assert first == again
    assert len({first, other, *unseeded}) == 4


def test_copies_of_an_unseeded_game_cannot_foretell_its_chance():
    game = karibu.new_game("livingstone")
    game.playout(seed=1, limit=0)
    die = game.view(0)["dice"][-1]
    assert len({play(game.copy(), f"mine {die}").record() for _ in range(100)}) > 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_forked_process_does_not_share_its_parents_chance():
    karibu.new_game("livingstone")
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        os.write(writing, karibu.new_game("jambo").record().encode())
        os._exit(0)
    os.close(writing)
    os.waitpid(child, 0)
    with os.fdopen(reading) as pipe:
        assert karibu.replay(pipe.read()).position() != karibu.new_game("jambo").position()


def test_a_playouts_seed_governs_its_moves_and_its_chance():
    game = karibu.new_game("livingstone")
    records = []
    for seed in (1, 1, 2):
        twin = game.copy()
        twin.playout(seed=seed)
        records.append(twin.record())
    assert records[0] == records[1] != records[2]


def test_a_playout_stops_at_its_limit_or_at_the_end():
    game = karibu.new_game("jambo", seed=1)
    assert (game.playout(limit=0), game.playout(limit=7), game.move_count) == (0, 7, 7)
    game.playout()
    assert (game.playout(), game.legal_moves()) == (0, [])


def test_a_playout_picks_each_move_as_often():
    game, picked = livingstone("1", coins=0), []
    for seed in range(3000):
        twin = game.copy()
        twin.playout(seed=seed, limit=1)
        picked.append(twin.history()[0][1])
    assert all(900 < picked.count(move) < 1100 for move in ("card 1", "coins 1", "mine 1"))


def test_a_long_line_of_copies_keeps_each_ones_own_history():
    dice, line = random.Random(0), [karibu.new_game("jambo", seed=1)]
    for _ in range(200):
        line.append(line[-1].copy())
        line[-1].play(dice.choice(line[-1].legal_moves()))
    history = line[-1].history()
    line[100].playout()
    assert [game.history() for game in line[101:]] == [history[:made] for made in range(101, 201)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer that sends a signal")
def test_ctrl_c_stops_an_endless_playout():
    game, limit = jambo(only_these_cards=True, rules={"actions": 1}), 200_000_000
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
    try:
        with pytest.raises(KeyboardInterrupt):
            game.playout(limit=limit)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
    assert 0 < game.move_count < limit


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ({"game": "livingstone", "players": [{"coins": 100_000}, {}], "dice": [1, 2]}, "coins 1"),
        ({"game": "livingstone", "players": [{"score": 100_000, "hand": ["points-2"]}, {}]}, "play points-2"),
        ({"game": "jambo", "players": [{"gold": 100_000}, {}]}, "end"),
    ],
)
def test_a_game_that_starts_at_the_limit_of_money_or_points_plays_on_past_it(position, move):
    game = karibu.from_position(position, seed=1)
    game.play(move)
    for seat in (0, 1, None):
        assert karibu.from_view(game.view(seat)).view(seat) == game.view(seat)
    assert karibu.bot("strong").choose(game.view(game.to_move)) in game.legal_moves()
    assert "from 0 to 100,000" in complaint(karibu.from_position, game.position())


def test_the_coach_reviews_a_game_that_went_past_the_limit_of_money():
    players = [{"coins": 100_000}, {}]
    position = {"game": "livingstone", "rules": {"tent_prices": [1]}, "players": players, "dice": [1, 2]}
    game = karibu.from_position(position, seed=1)
    game.play("coins 1")
    assert hint(game.view(0))["moves"]
    game.playout(seed=1)
    assert review(game)["moments"]


def test_threads_may_read_one_game_at_once():
    game = karibu.new_game("livingstone", seed=1, rules={"start_coins": 200})
    game.play("donate 1")

    def read(_):
        return game.legal_moves(), game.view(0), game.events(0), game.record(), game.copy().position()

    expected, interval = read(0), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert all(seen == expected for seen in threads.map(read, range(200)))
    finally:
        sys.setswitchinterval(interval)
