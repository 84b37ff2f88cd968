"""Jambo's events: the values of each, and which show something that was hidden."""

from karibu.engine.events import Narrator
from karibu.engine.tally import named
from karibu.games.jambo.cards import WARE_NAMES
from karibu.games.jambo.notation import OPTION_NAMES

_SHAPES = {
    "look": "card audience",
    "keep": "card audience",
    "discard": "card",
    "buy": "card price fee",
    "sell": "card price",
    "build": "card price",
    "lay": "card",
    "play": "card",
    "use": "card",
    "scrap": "card",
    "end": "bonus",
    "close": "gold",
    "win": "gold",
    "allow": "card",
    "guard": "card",
    "rain-maker": "card",
    "shuffle": "count",
    "draw": "cards audience",
    "peek": "cards audience",
    "reveal": "cards audience",
    "show-hand": "cards audience",
    "pick": "card audience",
    "receive": "card audience",
    "retrieve": "card",
    "take-cards": "cards",
    "steal-card": "card",
    "give-card": "card",
    "pay": "gold",
    "earn": "gold",
    "pay-rival": "gold",
    "let-draw": "",
    "choose": "option",
    "take-wares": "wares",
    "give-wares": "wares",
    "leave-wares": "wares",
    "store": "ware fee",
    "steal-ware": "ware",
    "swap-wares": "ware given",
    "put-up": "ware",
    "bid": "gold",
    "pass": "",
    "win-auction": "gold",
    "no-sale": "",
    "pool-wares": "wares",
    "pool-hand": "cards",
    "pool-utilities": "",
    "draft-ware": "ware",
    "draft-card": "card",
}
_REVEALING = frozenset({"look", "draw", "peek", "reveal", "show-hand", "pool-hand", "receive"})


def narrator_for(cards: list[str]) -> Narrator:
    return Narrator(
        _SHAPES,
        {
            "card": cards.__getitem__,
            "ware": WARE_NAMES.__getitem__,
            "given": WARE_NAMES.__getitem__,
            "wares": lambda wares: named(wares, WARE_NAMES),
            "option": OPTION_NAMES.__getitem__,
        },
        _REVEALING,
    )
