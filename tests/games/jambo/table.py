"""Lays out a game of Jambo in a few words. "I" am seat 0, whose turn it is; my rival is seat 1."""

from collections import Counter

import karibu
from karibu.games.registry import RULEBOOKS

ALL_CARDS = RULEBOOKS["jambo"].full_rules("standard")["cards"]
MY_KEYS = ("gold", "wares", "stands", "hand", "utilities", "used")


def jambo(rival=None, only_these_cards=False, **values):
    """Lists are names with spaces between. With `only_these_cards`, the game has just the cards named."""
    players = [_player({key: values.pop(key) for key in MY_KEYS if key in values}), _player(rival or {})]
    piles = {key: values.pop(key, "").split() for key in ("deck", "discard")}
    if only_these_cards:
        named = Counter(piles["deck"] + piles["discard"])
        for player in players:
            named.update(player.get("hand", []) + player.get("utilities", []))
        cards = {card: named[card] for card in ALL_CARDS}
        values["rules"] = values.get("rules", {}) | {"start_hand": 0, "cards": cards}
    return karibu.from_position({"game": "jambo", "players": players, **piles, **values}, seed=1)


def _player(values):
    player = {key: value.split() if isinstance(value, str) else value for key, value in values.items()}
    return player | {"wares": dict(Counter(player.get("wares", [])))}


def gold(game, seat=0):
    return game.position()["players"][seat]["gold"]


def wares(game, seat=0):
    return " ".join(Counter(game.position()["players"][seat]["wares"]).elements())


def hand(game, seat=0):
    return " ".join(sorted(game.position()["players"][seat]["hand"]))


def utilities(game, seat=0):
    return " ".join(sorted(game.position()["players"][seat]["utilities"]))


def discards(game):
    return " ".join(game.position()["discard"])


def deck_top(game, cards):
    return " ".join(game.position()["deck"][:cards])


def supply(game, ware):
    return game.view(None)["supply"].get(ware, 0)


def actions(game):
    return game.position()["actions"]


def is_settled(game):
    """No choice is open, and it is my move again."""
    return game.position()["pending"] is None and game.to_move == 0
