"""Drawing a card, and playing each."""

import pytest

import karibu
from tests.engine.playing import last_event, play, refusal
from tests.games.livingstone.table import STANDARD, livingstone, me, only, scores, table


def test_any_die_draws_one_card():
    assert me(play(livingstone(deck="market collector"), "card 6"))["hand"] == ["market"]


def test_an_empty_deck_is_made_anew_from_the_discards():
    game = play(livingstone(rules=only("cards", market=2), discard="market market"), "card 1")
    assert (me(game)["hand"], table(game, "deck"), table(game, "discard")) == (["market"], ["market"], [])


def test_nothing_is_drawn_from_nothing():
    game = livingstone(rules=only("cards", market=1), hand="market")
    assert refusal(game, "card 1") == "There is no card left to draw."


def test_a_card_must_be_held_to_be_played():
    assert refusal(livingstone(), "play coins-5") == "You do not hold 5 Coins."


def test_the_collapse_acts_at_once_and_puts_every_stone_back():
    game = livingstone(deck="collapse", gems="red", others=[{"gems": "blue"}, {}], aside={"rubble": 4})
    game.play("card 1")
    assert (game.view(0)["bag"], me(game)["hand"], table(game, "discard")) == (
        STANDARD["stones"],
        [],
        ["collapse"],
    )


@pytest.mark.parametrize("column", [3, 10])
def test_the_boat_stays_so_its_column_scores_twice_and_the_card_leaves_the_game(column):
    game = play(livingstone("4", boat=column, hand="boat-stays", tents=[(column, 5, 0)]), "play boat-stays")
    play(game, "coins 4, end")
    assert (table(game, "boat"), game.to_move, scores(game)) == (column, 1, [5, 0, 0])
    assert (table(game, "boxed"), table(game, "discard"), table(game, "boat_stays")) == (
        ["boat-stays"],
        [],
        False,
    )
    again = karibu.from_position(game.position() | {"dice": [1]})
    assert last_event(play(again, "coins 1, end"), None, "score-tent")["points"] == 5


def test_the_boat_stays_at_most_once_a_round():
    game = livingstone(hand="boat-stays boat-stays", rules={"cards": {"boat-stays": 2}})
    assert (
        refusal(play(game, "play boat-stays"), "play boat-stays")
        == "The boat already stays after this round."
    )


def test_a_second_die_follows_the_first_and_must_be_taken():
    game = livingstone(hand="second-die second-die")
    assert refusal(game, "play second-die") == "Take a die first."
    play(game, "coins 2, play second-die")
    assert (table(game, "acted"), table(game, "must_act")) == (False, True)
    assert (
        refusal(game, "end")
        == refusal(game, "pass")
        == "You played Second Die, so you must take another die."
    )
    assert "coins 1" not in game.legal_moves()
    assert me(play(game, "coins 3, play second-die, coins 4, end"))["coins"] == 3 + 2 + 3 + 4


def test_a_second_die_needs_a_higher_die():
    game = play(livingstone("1 4 4", hand="second-die"), "coins 4")
    assert refusal(game, "play second-die") == "No die higher than your 4 is left."


@pytest.mark.parametrize("points", [2, 3, 4])
def test_a_points_card_scores(points):
    game = play(livingstone(hand=f"points-{points}"), f"play points-{points}")
    assert (me(game)["score"], table(game, "discard")) == (points, [f"points-{points}"])


def test_a_coins_card_pays_five():
    assert me(play(livingstone(hand="coins-5"), "play coins-5"))["coins"] == 8


@pytest.mark.parametrize(("card", "coins", "points"), [("market", 3 + 9, 3), ("collector", 3, 6)])
def test_the_market_and_the_collector_take_all_my_gems(card, coins, points):
    game = play(livingstone(hand=card, gems="clear blue red"), f"play {card}")
    assert (me(game)["coins"], me(game)["score"], me(game)["gems"]) == (coins, points, {})
    assert table(game, "aside") == {"clear": 1, "blue": 1, "red": 1}
    assert refusal(livingstone(hand=card), f"play {card}") == f"{card.title()} needs a gem; you have none."
