"""Positions: what may be left out, and what is impossible."""

import pytest

import karibu
from tests.engine.playing import complaint
from tests.games.livingstone.table import livingstone, table


def test_only_the_game_and_the_players_are_needed():
    position = karibu.from_position({"game": "livingstone", "players": [{}, {}]}).position()
    assert (len(position.pop("deck")), len(position.pop("dice"))) == (27, 4)
    player = {"coins": 3, "donated": 0, "score": 0, "gems": {}, "hand": [], "last_die": 0, "passed": False}
    assert position == {
        "game": "livingstone",
        "edition": 1,
        "rules": "standard",
        "over": False,
        "boat": 1,
        "starter": 0,
        "boat_stays": False,
        "active": 0,
        "acted": False,
        "must_act": False,
        "players": [player, player],
        "tents": [],
        "aside": {},
        "discard": [],
        "boxed": [],
        "known": {"chests": [{"least": 0, "most": 3}] * 2},
    }


def test_a_boxed_card_is_not_put_in_the_deck():
    assert "boat-stays" not in table(livingstone(boxed="boat-stays"), "deck")


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"others": []}, "must have 2 to 5 entries, but has 1"),
        ({"others": [{}] * 5}, "must have 2 to 5 entries, but has 6"),
        ({"coins": -1}, "position.players.0.coins must be a whole number"),
        ({"boat": 11}, "from 1 to 10"),
        ({"active": 3}, "from 0 to 2"),
        ({"dice": "7"}, "from 1 to 6"),
        ({"dice": "1 " * 7}, "0 to 6 entries"),
        ({"dice": "2", "last_die": 2}, "has no die to take"),
        ({"passed": True}, "has no die to take"),
        ({"acted": True, "must_act": True}, "cannot both be true"),
        ({"acted": 1}, "true or false"),
        ({"hand": "collapse"}, "never stays in a hand"),
        ({"hand": "boat-stays", "boxed": "boat-stays"}, "too many of “boat-stays”"),
        ({"boxed": "market"}, "unknown name"),
        ({"gems": "rubble"}, "unknown key"),
        ({"gems": "red " * 3, "aside": {"red": 3}}, "too many of “red”: the game has 5"),
        ({"tents": [(1, 2, 0), (1, 2, 1)]}, "two tents in column 1, row 2"),
        ({"tents": [(1, 7, 0)]}, "from 1 to 6"),
        ({"tents": [(1, 1, 0), (1, 2, 0), (1, 3, 0)], "rules": {"tents": 2}}, "more than 2 tents"),
        ({"known": {"chests": [{"least": 1}, {}, {}]}}, "position.known.chests.0.least"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(values, reason):
    assert reason in complaint(livingstone, **values)
