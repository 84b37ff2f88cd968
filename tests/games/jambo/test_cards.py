"""What the box holds, and the set-up."""

from collections import Counter

import pytest

import karibu
from karibu.games.jambo import cards
from karibu.games.registry import RULEBOOKS
from tests.engine.playing import complaint, play
from tests.games.jambo.table import (
    discards,
    gold,
    jambo,
    wares,
)

STANDARD = RULEBOOKS["jambo"].full_rules("standard")
WARES = ["fruit", "hides", "salt", "silk", "tea", "trinkets"]
PAIRS = (
    "fruit+trinkets+trinkets salt+silk+silk silk+tea+tea salt+salt+trinkets fruit+fruit+hides hides+hides+tea"
)
MIXED = (
    "salt+silk+trinkets hides+silk+trinkets fruit+salt+trinkets fruit+hides+tea fruit+salt+tea hides+silk+tea"
)
LOTS = [
    ("all-six", 4, 10, 18),
    *(("+".join([ware] * 3), 2, 3, 10) for ware in WARES),
    *((card, 2, 4, 11) for card in PAIRS.split()),
    *((card, 2, 5, 12) for card in MIXED.split()),
]
OTHERS_BY_COPIES = {
    6: "guard",
    5: "small-stand crocodile",
    3: "rain-maker well drums",
    2: "shaman psychic tribal-elder wise-man portuguese basket-maker traveling-merchant arabian-merchant "
    "dancer parrot hyena throne boat scale mask supplies kettle leopard-statue weapons",
    1: "carrier drummer snake elephant ape lion cheetah",
}


def test_the_deck_has_these_110_cards():
    expected = {card: copies for card, copies, _, _ in LOTS}
    expected |= {card: copies for copies, names in OTHERS_BY_COPIES.items() for card in names.split()}
    assert Counter(jambo().position()["deck"]) == expected
    assert sum(expected.values()) == 110


@pytest.mark.parametrize(("card", "buy", "sell"), [(card, buy, sell) for card, _, buy, sell in LOTS])
def test_a_ware_card_buys_and_sells_its_lot(card, buy, sell):
    game = play(jambo(hand=f"{card} {card}", stands=1), f"buy {card}")
    assert wares(game).split() == (WARES if card == "all-six" else card.split("+"))
    assert gold(game) == 20 - buy
    game.play(f"sell {card}")
    assert (gold(game), wares(game), discards(game)) == (20 - buy + sell, "", f"{card} {card}")


def test_each_named_number_is_its_cards_place():
    for place, card in enumerate(cards.CARD_NAMES):
        assert "+" in card or getattr(cards, card.upper().replace("-", "_")) == place


def test_each_player_starts_with_twenty_gold_and_five_cards():
    view = karibu.new_game("jambo").view(None)
    assert [(player["gold"], player["hand_size"]) for player in view["players"]] == [(20, 5), (20, 5)]
    assert (view["to_move"], view["actions"], view["deck_size"]) == (0, 5, 100)
    assert view["supply"] == dict.fromkeys(WARES, 6)


def test_a_rules_table_changes_the_set_up():
    rules = {"start_gold": 7, "start_hand": 2, "actions": 3, "supply": 4, "cards": {"guard": 0}}
    view = karibu.new_game("jambo", rules=rules).view(0)
    assert (view["players"][1]["gold"], view["players"][1]["hand_size"]) == (7, 2)
    assert (view["actions"], view["supply"]["tea"], view["deck_size"]) == (3, 4, 100)


@pytest.mark.parametrize("price", [{"sell": 30}, [3, 30]])
def test_a_rules_table_changes_a_price(price):
    game = jambo(hand="tea+tea+tea tea+tea+tea", rules={"prices": {"tea+tea+tea": price}})
    assert gold(play(game, "buy tea+tea+tea, sell tea+tea+tea")) == 20 - 3 + 30


def test_there_must_be_cards_for_both_hands():
    rules = {"cards": dict.fromkeys(STANDARD["cards"], 0) | {"guard": 9}}
    assert "at least 10" in complaint(karibu.new_game, "jambo", rules=rules)
