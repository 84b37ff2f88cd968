"""Buying, selling, small stands, space, and the Rain Maker."""

import pytest

from tests.engine.playing import offered, play, refusal
from tests.games.jambo.table import (
    actions,
    discards,
    gold,
    hand,
    is_settled,
    jambo,
    supply,
    wares,
)


def test_a_lot_needs_its_price():
    assert (
        refusal(jambo(gold=2, hand="tea+tea+tea"), "buy tea+tea+tea")
        == "Buying this lot costs 3; you have 2."
    )
    assert gold(play(jambo(gold=3, hand="tea+tea+tea"), "buy tea+tea+tea")) == 0


def test_a_lot_needs_space_for_all_of_it():
    game = jambo(wares="salt salt salt salt", hand="tea+tea+tea")
    assert refusal(game, "buy tea+tea+tea") == "This lot needs 3 free spaces; you have 2."


def test_a_lot_must_all_be_in_the_supply():
    game = jambo(hand="tea+tea+tea", rival={"wares": "tea tea tea tea"})
    assert refusal(game, "buy tea+tea+tea") == "The supply is 1 tea short of this lot."


def test_a_lot_is_sold_whole():
    game = jambo(wares="hides", hand="hides+hides+tea")
    assert refusal(game, "sell hides+hides+tea") == "A lot is sold whole, and you lack 1 hide and 1 tea."


def test_the_sixth_space_costs_two_each_time_it_is_filled():
    game = jambo(wares="salt salt salt", hand="tea+tea+tea salt+salt+salt silk+silk+silk")
    assert gold(play(game, "buy tea+tea+tea")) == 20 - 3 - 2
    assert gold(play(game, "sell salt+salt+salt, buy silk+silk+silk")) == 15 + 10 - 3 - 2


def test_a_purchase_needs_the_fee_as_well():
    game = jambo(gold=6, wares="salt salt salt", hand="fruit+salt+tea")
    expected = "Buying this lot costs 7 (5, and 2 for the sixth space); you have 6."
    assert refusal(game, "buy fruit+salt+tea") == expected


def test_small_stands_fill_before_the_sixth_space():
    game = jambo(stands=1, wares="salt salt salt", hand="tea+tea+tea silk+silk+silk")
    assert gold(play(game, "buy tea+tea+tea")) == 17
    assert gold(play(game, "buy silk+silk+silk")) == 17 - 3 - 2


def test_a_new_small_stand_empties_the_sixth_space_so_that_it_costs_two_again():
    game = jambo(wares="salt salt salt", hand="tea+tea+tea small-stand silk+silk+silk")
    assert gold(play(game, "buy tea+tea+tea, play small-stand")) == 20 - 3 - 2 - 6
    assert gold(play(game, "buy silk+silk+silk")) == 9 - 3 - 2


def test_the_games_first_small_stand_costs_six_and_later_ones_three():
    game = play(jambo(hand="small-stand", rival={"hand": "small-stand"}), "play small-stand")
    assert (gold(game), discards(game), game.position()["players"][0]["stands"]) == (14, "", 1)
    assert gold(play(game, "end, play small-stand"), 1) == 17


def test_a_small_stand_needs_its_price():
    game = jambo(gold=5, hand="small-stand")
    assert refusal(game, "play small-stand") == "This small stand costs 6; you have 5."


def test_wares_that_fit_short_of_the_sixth_space_are_stored_unasked():
    game = play(jambo(wares="salt salt salt", hand="basket-maker"), "play basket-maker, take tea")
    assert is_settled(game)
    assert wares(game) == "salt salt salt tea tea"


def test_free_spaces_must_be_filled_but_the_sixth_may_be_declined():
    game = play(jambo(wares="salt salt salt salt", hand="basket-maker"), "play basket-maker, take tea")
    assert offered(game) == "store tea"
    assert offered(play(game, "store tea")) == "store tea, done"
    paid, declined = play(game.copy(), "store tea"), play(game, "done")
    assert (gold(paid), supply(paid, "tea")) == (16, 4)
    assert (gold(declined), supply(declined, "tea")) == (18, 5)


@pytest.mark.parametrize(("purse", "held"), [(3, 5), (20, 6)], ids=["too poor", "full"])
def test_what_cannot_be_stored_goes_back_unasked(purse, held):
    game = play(jambo(gold=purse, wares="salt " * held, hand="basket-maker"), "play basket-maker, take tea")
    assert is_settled(game)
    assert (supply(game, "tea"), supply(game, "salt")) == (6, 6 - held)


@pytest.mark.parametrize("trade", ["buy", "sell"])
def test_a_rain_maker_takes_the_card_and_the_trade_stands(trade):
    game = jambo(wares="tea tea tea", hand="tea+tea+tea", rival={"hand": "rain-maker"})
    assert offered(play(game, f"{trade} tea+tea+tea")) == "play rain-maker, pass"
    game.play("play rain-maker")
    assert (hand(game, 1), discards(game)) == ("tea+tea+tea", "rain-maker")
    assert (gold(game), actions(game)) == (15 if trade == "buy" else 30, 4)
    assert is_settled(game)


def test_a_rival_with_any_card_is_asked_and_one_with_none_is_not():
    game = play(jambo(hand="tea+tea+tea", rival={"hand": "guard"}), "buy tea+tea+tea")
    assert (game.to_move, offered(game)) == (1, "pass")
    assert refusal(game, "play rain-maker") == "You do not hold Rain Maker."
    assert is_settled(play(jambo(hand="tea+tea+tea"), "buy tea+tea+tea"))
