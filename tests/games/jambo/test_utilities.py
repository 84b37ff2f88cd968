"""Laying utilities, and using each."""

# ruff: noqa: RUF001

import pytest

from tests.engine.playing import offered, play, refusal
from tests.games.jambo.table import (
    actions,
    deck_top,
    discards,
    gold,
    hand,
    is_settled,
    jambo,
    supply,
    utilities,
    wares,
)


def test_each_copy_works_once_a_turn_from_the_turn_that_it_is_laid():
    game = play(jambo(hand="well", utilities="well"), "use well, play well, use well")
    assert refusal(game, "use well") == "You have already used the Well this turn."
    assert "use well" in play(game, "end, end").legal_moves()


def test_a_fourth_utility_replaces_one_of_the_three():
    game = play(jambo(hand="scale", utilities="well boat mask"), "play scale")
    assert offered(game) == "scrap well, scrap boat, scrap mask"
    assert (utilities(play(game, "scrap boat")), discards(game), actions(game)) == (
        "mask scale well",
        "boat",
        4,
    )


def test_of_two_copies_the_used_one_is_scrapped():
    game = play(jambo(hand="well", utilities="well boat mask", used="well"), "play well, scrap well")
    assert "use well" in game.legal_moves()


@pytest.mark.parametrize(
    ("utility", "table", "reason"),
    [
        ("well", {"gold": 0}, "costs 1 gold"),
        ("well", {"only_these_cards": True}, "no card left to draw"),
        ("drums", {}, "needs a ware of yours"),
        ("drums", {"wares": "tea", "only_these_cards": True}, "no card left to draw"),
        ("throne", {"wares": "tea", "rival": {"wares": "tea"}}, "one of yours of another kind"),
        ("throne", {"wares": "tea"}, "a ware of your rival’s"),
        ("boat", {}, "a card from your hand"),
        ("boat", {"hand": "ape", "rules": {"supply": 0}}, "a ware in the supply"),
        ("scale", {"deck": "ape", "only_these_cards": True}, "two cards to draw"),
        ("mask", {"discard": "ape"}, "a card from your hand"),
        ("mask", {"hand": "ape"}, "a card on the discard pile"),
        ("supplies", {"gold": 0}, "you have neither"),
        ("supplies", {"only_these_cards": True}, "no card left to draw"),
        ("kettle", {}, "a card from your hand"),
        ("leopard-statue", {"gold": 1}, "costs 2 gold; you have 1"),
        ("leopard-statue", {"rules": {"supply": 0}}, "a ware in the supply"),
        ("weapons", {}, "a card from your hand"),
    ],
)
def test_a_utility_has_its_needs(utility, table, reason):
    assert reason in refusal(jambo(utilities=utility, **table), f"use {utility}")


def test_the_well_sells_a_card_for_one_gold():
    game = play(jambo(utilities="well", deck="ape"), "use well")
    assert (hand(game), gold(game), actions(game)) == ("ape", 19, 4)


def test_the_drums_turn_a_ware_into_a_card():
    game = play(jambo(utilities="drums", wares="tea", deck="ape"), "use drums, give tea")
    assert (hand(game), supply(game, "tea")) == ("ape", 6)


def test_the_throne_swaps_two_different_wares_once_both_are_chosen():
    game = jambo(utilities="throne", wares="tea " * 6, rival={"wares": "salt"})
    assert wares(play(game, "use throne, take salt"), 1) == "salt"
    game.play("give tea")
    assert (wares(game), wares(game, 1), gold(game)) == ("salt tea tea tea tea tea", "tea", 20)


def test_the_throne_offers_only_swaps_that_can_be_finished():
    game = jambo(utilities="throne", wares="tea", rival={"wares": "salt tea"})
    assert offered(play(game, "use throne")) == "take salt"
    game = jambo(utilities="throne", wares="tea salt", rival={"wares": "salt"})
    assert offered(play(game, "use throne, take salt")) == "give tea"


def test_the_boat_turns_a_card_into_a_ware():
    game = play(jambo(utilities="boat", hand="ape"), "use boat, discard ape, take silk")
    assert (wares(game), discards(game)) == ("silk", "ape")


def test_the_scale_gives_each_player_one_of_the_top_two():
    game = play(jambo(utilities="scale", deck="ape lion"), "use scale, take lion")
    assert (hand(game), hand(game, 1)) == ("lion", "ape")


def test_the_mask_swaps_a_card_with_the_top_discard_and_drawing_may_follow():
    game = play(jambo(utilities="mask mask", hand="ape", discard="lion well"), "use mask, discard ape")
    assert (hand(game), discards(game)) == ("lion", "ape well")
    assert {"draw", "use mask"} <= set(game.legal_moves())


@pytest.mark.parametrize("moves", ["draw, discard", "play well"])
def test_the_mask_comes_before_all_else(moves):
    game = play(jambo(utilities="mask", hand="ape well", discard="lion"), moves)
    assert refusal(game, "use mask") == "The Mask works only before anything else in your turn."


def test_the_supplies_dig_for_a_ware_card_and_are_paid_for_afterwards():
    game = play(jambo(utilities="supplies", deck="ape lion all-six well"), "use supplies")
    assert (hand(game), discards(game), deck_top(game, 1)) == ("all-six", "lion ape", "well")
    assert offered(game) == "choose pay, discard all-six"
    assert gold(play(game, "choose pay")) == 19


def test_the_supplies_stop_when_no_card_is_left():
    game = jambo(utilities="supplies", gold=0, hand="well", deck="ape", discard="lion", only_these_cards=True)
    assert (offered(play(game, "use supplies")), discards(game)) == ("discard well", "lion ape")


def test_the_kettle_changes_one_card_or_two():
    game = play(jambo(utilities="kettle", hand="ape lion snake", deck="well boat"), "use kettle")
    assert "done" not in game.legal_moves()
    game.play("discard ape")
    assert hand(play(game.copy(), "done")) == "lion snake well"
    assert (hand(play(game, "discard lion")), is_settled(game)) == ("boat snake well", True)


def test_the_leopard_statue_sells_a_ware_for_two_gold():
    game = play(jambo(utilities="leopard-statue"), "use leopard-statue, take silk")
    assert (wares(game), gold(game)) == ("silk", 18)


def test_the_weapons_turn_a_card_into_two_gold():
    game = play(jambo(utilities="weapons", hand="ape"), "use weapons, discard ape")
    assert (gold(game), discards(game)) == (22, "ape")
