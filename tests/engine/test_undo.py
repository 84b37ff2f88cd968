"""Taking moves back."""

import pytest

import karibu
from tests.engine.playing import complaint, play
from tests.games.jambo.table import jambo
from tests.games.livingstone.table import livingstone


def unseeded(game):
    return karibu.from_position(game.position())


def test_an_undo_cuts_the_record_back():
    game = play(jambo(hand="well boat"), "play well")
    record = game.record()
    play(game, "play boat").undo()
    assert (game.record(), game.assisted) == (record, False)


def test_no_more_can_be_undone_than_was_played():
    game = play(jambo(), "end, end")
    assert complaint(game.undo, 3) == "count must be a whole number from 0 to 2."
    game.undo(0)
    assert game.move_count == 2


def test_an_undo_leaves_a_copy_alone():
    game = play(jambo(), "end, end")
    twin = game.copy()
    game.undo(2)
    play(game, "draw")
    assert twin.history() == [(0, "end"), (1, "end")]


def test_a_finished_game_can_be_taken_up_again():
    game = play(jambo(gold=60), "end, end")
    game.undo()
    assert (game.result, game.to_move) == (None, 1)


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (jambo(), "draw"),
        (jambo(utilities="well"), "use well"),
        (jambo(utilities="scale"), "use scale"),
        (jambo(utilities="supplies"), "use supplies"),
        (jambo(hand="psychic"), "play psychic"),
        (jambo(hand="arabian-merchant"), "play arabian-merchant"),
        (livingstone(), "card 1"),
        (livingstone(), "mine 1"),
        (livingstone("", acted=True), "end"),
        (livingstone("", acted=True, boat=10), "end"),
    ],
)
def test_undoing_what_showed_a_secret_marks_the_game_for_good(game, move):
    game = play(game.copy(), move)
    assert game.free_undos(0) == 0
    game.undo()
    assert game.copy().assisted
    assert karibu.replay(game.record()).assisted


def test_undoing_another_seats_decision_marks_the_game():
    game = play(jambo(hand="cheetah", rival={"hand": "ape"}), "play cheetah, pass")
    game.undo(2)
    assert game.assisted


def test_free_undos_reach_back_to_the_last_secret():
    game = play(jambo(hand="well boat"), "draw, keep, play well, play boat")
    assert (game.free_undos(0), game.free_undos(1)) == (3, 0)
    game.undo(3)
    assert not game.assisted


@pytest.mark.parametrize("carry", [karibu.Game.copy, lambda game: karibu.replay(game.record())])
def test_the_same_roll_comes_again_wherever_the_game_is_carried(carry):
    game = play(unseeded(livingstone("", acted=True, others=[{}] * 4)), "end")
    rolled = game.position()
    game.undo()
    assert play(carry(game), "end").position() == rolled
    assert play(game, "end").position() == rolled


def test_a_smaller_die_is_no_way_to_dig_again():
    for _ in range(10):
        game = play(unseeded(livingstone()), "mine 6")
        dug = game.record().splitlines()[-1]
        game.undo()
        assert play(game, "mine 2").record().splitlines()[-1].split() == dug.split()[:3]
        game.undo()
        assert play(game, "mine 6").record().splitlines()[-1] == dug


def test_the_same_shuffle_comes_again_after_a_detour():
    cards = "ape lion snake well boat mask scale drums"
    game = play(unseeded(jambo(discard=cards, hand="psychic", only_these_cards=True)), "draw")
    shuffled = game.position()
    game.undo()
    play(game, "play psychic").undo()
    assert play(game, "draw").position() == shuffled


def test_a_record_stays_readable_however_much_is_undone():
    game = jambo(discard="ape", only_these_cards=True, rules={"goal_gold": 1000})
    for _ in range(420):
        play(game, "draw, discard, " * 5 + "end")
    game.undo(game.move_count)
    assert karibu.replay(game.record()).position() == game.position()
