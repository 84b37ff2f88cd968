"""Lays out a game of Livingstone in a few words. "I" am seat 0, whose turn it is."""

from collections import Counter

import karibu
from karibu.games.registry import RULEBOOKS

STANDARD = RULEBOOKS["livingstone"].full_rules("standard")
MY_KEYS = ("coins", "donated", "score", "gems", "hand", "last_die", "passed")


def livingstone(dice="1 2 3 4 5 6", others=({}, {}), tents=(), **values):
    """Lists are names with spaces between. A tent is its column, row and seat."""
    mine = {key: values.pop(key) for key in MY_KEYS if key in values}
    position = {
        "game": "livingstone",
        "players": [_player(player) for player in (mine, *others)],
        "dice": [int(face) for face in dice.split()],
        "tents": [{"column": column, "row": row, "seat": seat} for column, row, seat in tents],
        **{key: values.pop(key, "").split() for key in ("deck", "discard", "boxed")},
    }
    return karibu.from_position(position | values, seed=1)


def _player(values):
    return values | {
        "hand": values.get("hand", "").split(),
        "gems": dict(Counter(values.get("gems", "").split())),
    }


def only(key, **counts):
    """Rules under which the game has just these `stones` or `cards`."""
    return {key: dict.fromkeys(STANDARD[key], 0) | counts}


def me(game):
    return game.position()["players"][0]


def table(game, key):
    return game.position()[key]


def scores(game):
    return [player["score"] for player in game.position()["players"]]
