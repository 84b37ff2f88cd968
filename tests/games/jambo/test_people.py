"""The people, and their auctions."""

import pytest

import karibu
from tests.engine.playing import offered, play, refusal
from tests.games.jambo.table import (
    deck_top,
    discards,
    gold,
    hand,
    is_settled,
    jambo,
    supply,
    wares,
)


def test_the_shaman_turns_all_of_one_ware_into_another_for_no_fee():
    game = play(jambo(wares="tea tea salt salt salt salt", hand="shaman"), "play shaman, give tea")
    assert offered(game) == "take fruit, take hides, take salt, take silk, take trinkets"
    game.play("take silk")
    assert (wares(game), gold(game), supply(game, "tea")) == ("salt salt salt salt silk silk", 20, 6)


def test_the_shaman_offers_only_swaps_that_the_supply_can_finish():
    full = {"wares": "fruit hides silk trinkets"}
    game = jambo(wares="tea tea salt", hand="shaman", rival=full, rules={"supply": 2})
    assert offered(play(game, "play shaman")) == "give salt"
    game = jambo(
        wares="tea tea", hand="shaman", rival={"wares": "fruit hides salt silk trinkets"}, rules={"supply": 2}
    )
    assert refusal(game, "play shaman").startswith("The supply has too few of every other ware")


@pytest.mark.parametrize("card", ["shaman", "portuguese"])
def test_some_people_need_a_ware(card):
    assert (
        refusal(jambo(hand=card), f"play {card}")
        == f"The {card.title()} needs a ware of yours; you have none."
    )


def test_the_psychic_takes_the_topmost_copy_among_six_and_keeps_the_order():
    game = play(jambo(hand="psychic", deck="ape well lion well snake boat mask"), "play psychic")
    assert "take mask" not in game.legal_moves()
    game.play("take well")
    assert (hand(game), deck_top(game, 6)) == ("well", "ape lion well snake boat mask")


def test_a_person_is_discarded_before_acting_and_so_can_be_drawn_again():
    assert offered(play(jambo(hand="psychic", only_these_cards=True), "play psychic")) == "take psychic"


def test_the_tribal_elder_fills_a_hand_to_five():
    game = play(jambo(hand="tribal-elder guard guard guard guard", deck="ape"), "play tribal-elder")
    assert offered(game) == "choose draw"
    assert hand(play(game, "choose draw")) == "ape guard guard guard guard"


def test_the_tribal_elder_draws_the_cards_that_there_are():
    game = jambo(hand="tribal-elder", deck="ape", only_these_cards=True)
    assert hand(play(game, "play tribal-elder, choose draw")) == "ape tribal-elder"


def test_the_tribal_elder_makes_the_rival_discard_down_to_three():
    game = play(jambo(hand="tribal-elder", rival={"hand": "ape lion well boat all-six"}), "play tribal-elder")
    assert play(game, "choose discard").to_move == 1
    play(game, "discard all-six, discard ape")
    assert (hand(game, 1), hand(game), is_settled(game)) == ("boat lion well", "", True)


def test_the_tribal_elder_needs_a_choice():
    game = jambo(hand="tribal-elder" + " guard" * 5, rival={"hand": "ape lion well"})
    assert "under 5 other cards" in refusal(game, "play tribal-elder")


def test_a_wise_man_betters_both_prices_by_two():
    game = play(jambo(hand="wise-man tea+tea+tea tea+tea+tea"), "play wise-man, buy tea+tea+tea")
    assert gold(game) == 19
    assert gold(play(game, "sell tea+tea+tea")) == 19 + 12


def test_two_wise_men_add_up_but_leave_the_fee_and_never_pay_a_buyer():
    game = jambo(wares="salt salt salt", hand="wise-man wise-man tea+tea+tea tea+tea+tea")
    assert gold(play(game, "play wise-man, play wise-man, buy tea+tea+tea")) == 18
    assert gold(play(game, "sell tea+tea+tea")) == 18 + 14


def test_a_wise_man_lapses_with_the_turn():
    game = jambo(hand="wise-man", rival={"hand": "tea+tea+tea"})
    assert gold(play(game, "play wise-man, end, buy tea+tea+tea"), 1) == 17


def test_the_portuguese_pays_two_a_ware_for_one_or_more_whatever_the_wise_men():
    game = play(jambo(wares="tea salt silk", hand="portuguese", wise_men=1), "play portuguese")
    assert "done" not in game.legal_moves()
    play(game, "give tea, give salt, done")
    assert (gold(game), wares(game), supply(game, "tea")) == (24, "silk", 6)


def test_the_basket_maker_sells_two_alike_for_two():
    game = play(jambo(hand="basket-maker", rival={"wares": "tea " * 5}), "play basket-maker")
    assert "take tea" not in game.legal_moves()
    assert (wares(play(game, "take salt")), gold(game)) == ("salt salt", 18)


def test_the_basket_maker_needs_gold_and_a_pair():
    assert "costs 2 gold; you have 1" in refusal(jambo(gold=1, hand="basket-maker"), "play basket-maker")
    game = jambo(hand="basket-maker", rules={"supply": 1})
    assert "2 wares of one kind" in refusal(game, "play basket-maker")


def wares_on_sale(**table):
    return play(jambo(hand="traveling-merchant", **table), "play traveling-merchant, take tea, take salt")


def test_the_traveling_merchants_wares_go_to_the_last_bidder_who_pays_the_bank():
    game = play(wares_on_sale(), "bid 2, bid 5, pass")
    assert (wares(game, 1), gold(game, 1), gold(game), is_settled(game)) == ("salt tea", 15, 20, True)


def test_the_traveling_merchant_needs_two_wares_in_the_supply():
    game = jambo(hand="traveling-merchant", wares="fruit hides salt silk tea", rules={"supply": 1})
    assert "2 wares in the supply" in refusal(game, "play traveling-merchant")


def test_a_bid_tops_the_last_and_stays_within_ones_gold():
    game = wares_on_sale(gold=2, rival={"gold": 4})
    assert offered(game) == "bid 1, bid 2, pass"
    assert refusal(game, "bid 0") == "A bid must now be at least 1."
    assert offered(play(game, "bid 2")) == "bid 3, bid 4, pass"
    assert refusal(game, "bid 2") == "A bid must now be at least 3."
    assert refusal(game, "bid 5") == "You cannot bid more than the 4 gold that you have."
    assert offered(play(game, "bid 3")) == "pass"


def test_a_bid_has_no_limit_but_ones_gold():
    game = play(wares_on_sale(gold=5000), "bid 4321, pass")
    assert gold(karibu.replay(game.record())) == 679


def test_whoever_passed_before_any_bid_may_still_bid():
    assert wares(play(wares_on_sale(), "pass, bid 1, bid 2, pass")) == "salt tea"


def test_wares_that_nobody_bids_for_go_back():
    game = play(wares_on_sale(), "pass, pass")
    assert (supply(game, "tea"), supply(game, "salt"), is_settled(game)) == (6, 6, True)


def test_the_winner_stores_with_the_gold_that_is_left():
    game = play(wares_on_sale(rival={"gold": 3, "wares": "silk " * 4}), "pass, bid 2, pass")
    assert (game.to_move, offered(game)) == (1, "store salt, store tea")
    assert (wares(play(game, "store tea"), 1), is_settled(game)) == ("silk silk silk silk tea", True)


def test_the_arabian_merchant_auctions_the_top_three_cards():
    game = play(jambo(hand="arabian-merchant", deck="ape lion well boat"), "play arabian-merchant")
    won, unsold = play(game.copy(), "bid 3, pass"), play(game, "pass, pass")
    assert (hand(won), gold(won), deck_top(won, 1)) == ("ape lion well", 17, "boat")
    assert discards(unsold) == "well lion ape arabian-merchant"


def test_the_dancer_sells_any_three_wares_with_no_bonus_and_no_rain_maker():
    game = jambo(
        wares="silk silk hides",
        hand="dancer all-six fruit+salt+tea",
        wise_men=1,
        rival={"hand": "rain-maker"},
    )
    assert offered(play(game, "play dancer")) == "discard fruit+salt+tea"
    play(game, "discard fruit+salt+tea, give silk, give hides, give silk")
    assert (gold(game), wares(game), is_settled(game)) == (32, "", True)


def test_the_dancer_needs_three_wares_and_a_card_of_three():
    assert "3 wares of yours" in refusal(jambo(wares="tea tea", hand="dancer tea+tea+tea"), "play dancer")
    assert "needs a ware card" in refusal(jambo(wares="tea tea tea", hand="dancer all-six"), "play dancer")


def test_the_carrier_gives_me_wares_and_then_my_rival_cards():
    game = play(
        jambo(hand="carrier", deck="ape lion", wares="salt " * 5), "play carrier, choose wares, take tea"
    )
    assert hand(game, 1) == ""
    game.play("store tea")
    assert (supply(game, "tea"), hand(game, 1), is_settled(game)) == (5, "ape lion", True)


def test_the_carrier_gives_me_cards_and_then_my_rival_wares():
    game = play(jambo(hand="carrier", deck="ape lion"), "play carrier, choose cards")
    assert (hand(game), game.to_move) == ("ape lion", 1)
    assert (wares(play(game, "take tea"), 1), is_settled(game)) == ("tea tea", True)


def test_the_carrier_brings_no_wares_if_no_two_are_alike():
    game = play(jambo(hand="carrier", deck="ape lion", rules={"supply": 1}), "play carrier, choose wares")
    assert (wares(game), hand(game, 1), is_settled(game)) == ("", "ape lion", True)


def test_the_drummer_fetches_the_topmost_copy_of_a_utility():
    game = play(jambo(hand="drummer", discard="ape well lion well"), "play drummer")
    assert offered(game) == "take well"
    assert (hand(play(game, "take well")), discards(game)) == ("well", "drummer ape lion well")


def test_the_drummer_needs_a_discarded_utility():
    assert "a utility in the discard pile" in refusal(jambo(hand="drummer", discard="ape"), "play drummer")
