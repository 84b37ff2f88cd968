"""Digging, and selling gems."""

import pytest

from tests.engine.playing import play, refusal
from tests.games.livingstone.table import livingstone, me, only, table


def test_a_die_draws_that_many_stones():
    game = play(livingstone(rules=only("stones", red=9)), "mine 4")
    assert (me(game)["gems"], game.view(0)["bag"]) == ({"red": 4}, {"red": 5})


def test_gems_are_kept_and_rubble_is_set_aside_until_the_bag_is_empty():
    game = play(livingstone(rules=only("stones", blue=1, rubble=2)), "mine 6")
    assert (me(game)["gems"], table(game, "aside"), game.view(0)["bag"]) == ({"blue": 1}, {"rubble": 2}, {})


def test_an_empty_bag_may_be_dug_for_nothing():
    game = play(livingstone(rules=only("stones")), "mine 6")
    assert (me(game)["gems"], me(game)["last_die"]) == ({}, 6)


def test_the_white_stone_brings_back_all_that_is_aside_but_no_players_gems():
    rules = only("stones", white=1, rubble=3, red=2)
    game = play(livingstone(rules=rules, aside={"rubble": 2, "red": 1}), "mine 3")
    assert (me(game)["gems"], table(game, "aside")) == ({"red": 1}, {})
    assert game.view(0)["bag"] == {"rubble": 3, "white": 1, "red": 1}


@pytest.mark.parametrize(("gem", "price"), [("clear", 1), ("blue", 3), ("red", 5)])
def test_gems_are_sold_one_at_a_time_and_set_aside(gem, price):
    game = play(livingstone(gems=f"{gem} {gem}"), f"sell {gem}")
    assert (me(game)["coins"], me(game)["gems"], table(game, "aside")) == (3 + price, {gem: 1}, {gem: 1})


def test_a_gem_must_be_held_to_be_sold():
    assert refusal(livingstone(gems="blue"), "sell red") == "You have no red gem."
