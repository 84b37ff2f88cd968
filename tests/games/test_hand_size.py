"""A position may count cards in a hand without naming them."""

from collections import Counter

import pytest

import karibu
from karibu.games.starting import hands_left_out


def dealt(game, *players, seed=0, **table):
    return karibu.from_position({"game": game, "players": list(players), **table}, seed).position()


def every_card(position):
    return Counter(position["deck"] + [card for player in position["players"] for card in player["hand"]])


@pytest.mark.parametrize(("game", "card"), [("jambo", "guard"), ("livingstone", "market")])
def test_cards_beyond_the_named_ones_are_dealt_from_those_that_are_left(game, card):
    players = {"hand": [card], "hand_size": 3}, {"hand_size": 2}
    deals = [dealt(game, *players, seed=seed, deck=[card]) for seed in range(20)]
    for position in deals:
        mine, theirs = (player["hand"] for player in position["players"])
        assert (len(mine), len(theirs), card in mine, position["deck"][0]) == (3, 2, True, card)
        assert every_card(position) == every_card(dealt(game, {}, {}))
    assert len({tuple(position["players"][1]["hand"]) for position in deals}) > 5
    assert dealt(game, *players, deck=[card]) == deals[0]


def test_the_collapse_is_never_dealt_and_may_lie_anywhere_in_the_deck():
    most = len(dealt("livingstone", {}, {})["deck"]) - 1
    decks = [dealt("livingstone", {"hand_size": most - 2}, {}, seed=seed)["deck"] for seed in range(30)]
    assert {deck.index("collapse") for deck in decks} == {0, 1, 2}
    with pytest.raises(karibu.InvalidInput, match=f"{most + 1} wanted, {most} left"):
        dealt("livingstone", {"hand_size": most}, {"hand_size": 1})


def test_whoever_has_played_a_dancer_is_dealt_a_card_for_it():
    dancing = {"pending": {"step": "discard", "card": "dancer"}, "discard": ["dancer"]}
    for seed in range(20):
        position = dealt("jambo", {"hand_size": 1, "wares": {"salt": 3}}, {}, seed=seed, **dancing)
        assert [card.count("+") for card in position["players"][0]["hand"]] == [2]


@pytest.mark.parametrize("size", [0, -1, 1.5, "2", True])
def test_a_size_that_cannot_hold_the_named_cards_is_refused(size):
    with pytest.raises(karibu.InvalidInput, match=r"players\.0\.hand_size must be a whole number from 1"):
        dealt("jambo", {"hand": ["guard"], "hand_size": size}, {})


def test_a_hand_that_is_left_out_is_empty_and_can_be_told_from_one_that_is_said_to_be():
    players = [{"hand": []}, {}, {"hand_size": 0}]
    assert [player["hand"] for player in dealt("livingstone", *players)["players"]] == [[], [], []]
    assert hands_left_out({"players": players}) == [1]
