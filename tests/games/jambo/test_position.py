"""Positions: what may be left out, and what is impossible."""

import pytest

import karibu
from tests.engine.playing import complaint, play
from tests.games.jambo.table import (
    jambo,
)


def test_only_the_game_and_the_players_are_needed():
    position = karibu.from_position({"game": "jambo", "players": [{}, {}]}).position()
    assert len(position.pop("deck")) == 110
    player = {"gold": 20, "wares": {}, "stands": 0, "hand": [], "utilities": [], "used": []}
    assert position == {
        "game": "jambo",
        "edition": 1,
        "rules": "standard",
        "over": False,
        "active": 0,
        "actions": 5,
        "phase": "start",
        "wise_men": 0,
        "closer": None,
        "pending": None,
        "discard": [],
        "players": [player, player],
        "known": {"hands": [[], []], "public": [[], []], "deck": [[], []]},
    }


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"gold": -1}, "position.players.0.gold must be a whole number from 0 to 100,000."),
        ({"gold": True}, "must be a whole number"),
        ({"hand": "ape", "discard": "ape"}, "There are too many of “ape”: the game has 1."),
        ({"hand": "parot"}, "Did you mean “parrot”?"),
        ({"stands": 3, "rival": {"stands": 3}}, "too many of “small-stand”"),
        ({"wares": "tea " * 4, "rival": {"wares": "tea " * 3}}, "too many of “tea”"),
        ({"wares": "tea salt " * 4}, "more than the 6 wares that fit"),
        ({"utilities": "well boat mask scale"}, "more than 3 utilities"),
        ({"utilities": "ape"}, "which is not a utility"),
        ({"utilities": "well", "used": "well well"}, "do not match “utilities”"),
        ({"actions": 6}, "from 0 to 5"),
        ({"active": 2}, "from 0 to 1"),
        ({"phase": "buy"}, "unknown name"),
        ({"closr": 0}, "Did you mean “closer”?"),
        ({"over": True}, "must have a closer"),
        ({"known": {"hands": [["ape"], []]}}, "do not match “hand”"),
        ({"deck": "lion", "known": {"deck": [["ape"], []]}}, "do not match “deck”"),
        ({"pending": {}}, "lacks “step”"),
        ({"pending": {"step": "keep"}}, "cannot be played out"),
        ({"pending": {"step": "take-ware", "card": "parrot"}}, "cannot be played out"),
        ({"pending": {"step": "choose", "card": "cheetah", "seat": 0}}, "cannot be played out"),
        ({"pending": {"step": "give-ware", "card": "portuguese", "amount": 7}}, "cannot be played out"),
        ({"pending": {"step": "bid", "card": "arabian-merchant", "cards": ["ape"], "bid": 21}}, "played out"),
        ({"pending": {"step": "choose", "card": "carrier", "pool": ["ape"]}}, "unknown key, “pool”"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(table, reason):
    assert reason in complaint(jambo, **table)


def test_the_most_wise_men_that_a_position_may_have_leave_room_for_more():
    game = play(jambo(wise_men=15, hand="wise-man wise-man"), "play wise-man, play wise-man")
    assert karibu.from_position(game.position()).position()["wise_men"] == 17
    assert "from 0 to 15" in complaint(jambo, wise_men=16)
