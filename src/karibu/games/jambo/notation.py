"""Jambo's verbs, and how its moves are written."""

from typing import Final

from karibu.engine.moves import move_of
from karibu.engine.notation import Notation
from karibu.games.jambo.cards import WARE_NAMES

# Actions, which the active player takes when no choice is open.
DRAW: Final = 0
BUY: Final = 1
SELL: Final = 2
PLAY: Final = 3
USE: Final = 4
END: Final = 5
# Answers to a choice. PLAY and USE can be answers too.
KEEP: Final = 6
REJECT: Final = 7
PASS: Final = 8
DONE: Final = 9
DISCARD: Final = 10
SCRAP: Final = 11
TAKE_CARD: Final = 12
GIVE_CARD: Final = 13
TAKE_WARE: Final = 14
GIVE_WARE: Final = 15
STORE: Final = 16
CHOOSE: Final = 17
BID: Final = 18

NOTHING: Final = 0

OPTION_NAMES: Final = ["draw", "discard", "wares", "cards", "pay"]
NO_OPTION: Final = -1
TO_DRAW: Final = 0
TO_DISCARD: Final = 1
THE_WARES: Final = 2
THE_CARDS: Final = 3
TO_PAY: Final = 4


def notation_for(cards: list[str]) -> Notation:
    verbs = {
        DRAW: ("draw", [""]),
        BUY: ("buy", cards),
        SELL: ("sell", cards),
        PLAY: ("play", cards),
        USE: ("use", cards),
        END: ("end", [""]),
        KEEP: ("keep", [""]),
        REJECT: ("discard", [""]),
        PASS: ("pass", [""]),
        DONE: ("done", [""]),
        DISCARD: ("discard", cards),
        SCRAP: ("scrap", cards),
        TAKE_CARD: ("take", cards),
        GIVE_CARD: ("give", cards),
        TAKE_WARE: ("take", WARE_NAMES),
        GIVE_WARE: ("give", WARE_NAMES),
        STORE: ("store", WARE_NAMES),
        CHOOSE: ("choose", OPTION_NAMES),
    }
    texts = {
        move_of(verb, thing): f"{word} {name}".strip()
        for verb, (word, names) in verbs.items()
        for thing, name in enumerate(names)
    }
    return Notation(texts, BID, "bid")
