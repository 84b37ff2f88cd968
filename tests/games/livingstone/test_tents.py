"""Pitching tents."""

import pytest

from tests.engine.playing import play, refusal
from tests.games.livingstone.table import livingstone, me, table


@pytest.mark.parametrize(("column", "price"), list(enumerate([1, 2, 2, 3, 3, 4, 4, 5, 5, 6], start=1)))
def test_a_tent_costs_its_columns_price_and_goes_in_the_dies_row(column, price):
    game = play(livingstone(boat=column, coins=6), "tent 4")
    assert (me(game)["coins"], table(game, "tents")) == (6 - price, [{"column": column, "row": 4, "seat": 0}])


def test_under_the_basic_rules_tents_are_free():
    assert table(play(livingstone(boat=10, coins=0, rules="basic"), "tent 4"), "tents")


def test_the_chest_does_not_pay_for_a_tent():
    game = livingstone(boat=10, coins=5, donated=9)
    assert refusal(game, "tent 4") == "A tent in this column costs 6; you have 5 in your purse."


def test_a_space_holds_one_tent():
    game = livingstone(tents=[(1, 4, 1)], hand="any-row")
    assert (
        refusal(game, "tent 4") == refusal(game, "tent 1 row 4") == "Row 4 of this column already has a tent."
    )


def test_a_player_has_eleven_tents():
    tents = [(column, row, 0) for column in (1, 2) for row in range(1, 7)]
    assert "tent 4" in livingstone(boat=3, tents=tents[:10]).legal_moves()
    game = livingstone(boat=3, tents=tents[:11], hand="free-tent")
    assert refusal(game, "tent 4") == refusal(game, "tent 4 free") == "You have no tent left."


@pytest.mark.parametrize("rules", ["standard", "basic"])
def test_a_free_tent_card_takes_the_place_of_any_price(rules):
    game = play(livingstone(coins=0, hand="free-tent", rules=rules), "tent 4 free")
    assert (me(game)["hand"], table(game, "discard"), len(table(game, "tents"))) == ([], ["free-tent"], 1)


def test_an_any_row_card_chooses_another_row_and_the_die_still_counts():
    game = livingstone(hand="any-row")
    assert refusal(game, "tent 1 row 1") == "A 1 pitches in row 1 with no card: leave out the row."
    game.play("tent 1 row 6")
    assert (table(game, "tents")[0]["row"], me(game)["last_die"], me(game)["coins"]) == (6, 1, 2)


def test_with_both_cards_any_row_is_discarded_first():
    game = play(livingstone(hand="any-row free-tent"), "tent 1 row 6 free")
    assert (table(game, "discard"), me(game)["coins"]) == (["free-tent", "any-row"], 3)


def test_the_tent_cards_must_be_held():
    assert refusal(livingstone(), "tent 1 free") == "You hold no Free Tent card."
    assert refusal(livingstone(), "tent 1 row 2").startswith("You hold no Any Row card")


@pytest.mark.parametrize("card", ["any-row", "free-tent"])
def test_the_tent_cards_are_not_played_alone(card):
    assert refusal(livingstone(hand=card), f"play {card}").endswith("is spent only as you pitch a tent.")
