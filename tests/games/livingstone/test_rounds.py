"""The set-up, the dice, and the order of play."""

from collections import Counter

import pytest

import karibu
from tests.engine.playing import play, refusal
from tests.games.livingstone.table import livingstone, me, scores, table


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_set_up(players):
    game = karibu.new_game("livingstone", players=players)
    assert (game.to_move, table(game, "boat"), len(table(game, "dice"))) == (0, 1, 2 * players)
    assert (me(game)["coins"], me(game)["donated"], me(game)["hand"], scores(game)) == (
        3,
        0,
        [],
        [0] * players,
    )
    assert game.view(0)["bag"] == {"rubble": 29, "white": 1, "clear": 15, "blue": 10, "red": 5}


def test_the_deck_has_these_27_cards():
    assert Counter(table(livingstone(), "deck")) == {
        "collapse": 1,
        "boat-stays": 1,
        "coins-5": 4,
        **dict.fromkeys(["free-tent", "any-row", "second-die", "market", "collector"], 3),
        **dict.fromkeys(["points-2", "points-3", "points-4"], 2),
    }


def test_a_turn_is_one_die_move_and_then_its_end():
    game = livingstone()
    assert refusal(game, "end") == "Take a die first."
    play(game, "coins 4")
    assert (me(game)["coins"], table(game, "dice"), game.to_move) == (7, [1, 2, 3, 5, 6], 0)
    assert refusal(game, "coins 5") == refusal(game, "pass")
    assert play(game, "end").to_move == 1


def test_a_die_must_be_on_the_table_and_higher_than_my_last():
    game = livingstone("2 3 5", last_die=3)
    assert refusal(game, "coins 4") == "There is no 4 on the table, only 2, 3 and 5."
    assert refusal(game, "coins 3") == "Your last die this round was a 3, so the next must be higher."


def test_the_first_die_of_a_round_cannot_be_passed():
    assert refusal(livingstone(), "pass") == "You cannot sit out a round before you have taken a die in it."


def test_a_pass_ends_my_round():
    game = play(livingstone(last_die=1), "pass, coins 1, end, coins 2, end")
    assert game.to_move == 1


def test_a_player_with_no_higher_die_is_skipped():
    assert play(livingstone(others=[{"last_die": 6}, {}]), "coins 1, end").to_move == 2


def test_the_last_player_in_a_round_may_have_turn_after_turn():
    game = play(livingstone(others=[{"passed": True}, {"last_die": 6}]), "coins 1, end")
    assert (game.to_move, table(game, "boat")) == (0, 1)


def test_when_nobody_can_take_a_die_the_boats_column_scores_and_the_next_seat_rolls():
    tents = [(3, 5, 0), (3, 1, 0), (3, 2, 2), (2, 6, 1)]
    game = play(livingstone("4", boat=3, tents=tents, others=[{"passed": True}, {}]), "coins 4, end")
    assert (scores(game), table(game, "boat"), game.to_move, len(table(game, "dice"))) == ([6, 0, 2], 4, 1, 6)
    assert {(player["last_die"], player["passed"]) for player in table(game, "players")} == {(0, False)}


def test_the_start_passes_from_the_last_seat_to_the_first():
    assert play(livingstone("4", starter=2), "coins 4, end").to_move == 0


def test_the_game_ends_after_the_last_column():
    assert play(livingstone("4", boat=9), "coins 4, end").result is None
    assert play(livingstone("4", boat=10), "coins 4, end").to_move is None


def test_the_river_is_as_long_as_the_list_of_prices():
    assert play(livingstone("4", rules={"tent_prices": [1]}), "coins 4, end").to_move is None


def test_free_moves_come_before_and_after_the_die_move():
    game = livingstone(gems="red blue", hand="coins-5 points-2")
    play(game, "sell red, play coins-5, donate 1, coins 1, sell blue, play points-2, donate 2, end")
    assert (me(game)["coins"], me(game)["donated"], me(game)["score"]) == (14, 3, 2)


def test_a_gift_is_from_one_coin_to_all():
    game = livingstone()
    assert (
        refusal(game, "donate 0")
        == refusal(game, "donate 4")
        == "You can give from 1 to the 3 coins in your purse."
    )
    assert refusal(play(game, "donate 3"), "donate 1") == "Your purse is empty."


def test_a_gift_has_no_limit_but_the_purse():
    game = play(livingstone(coins=5000), "donate 4321")
    assert me(karibu.replay(game.record()))["donated"] == 4321
