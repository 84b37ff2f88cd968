"""Livingstone's events: the values of each, and which show something that was hidden."""

from karibu.engine.events import Narrator
from karibu.engine.tally import named
from karibu.games.livingstone.pieces import CARD_NAMES, STONE_NAMES
from karibu.games.livingstone.view import faces

NARRATOR = Narrator(
    shapes={
        "roll": "dice",
        "coins": "die",
        "card": "card die audience",
        "collapse": "die",
        "shuffle": "count",
        "mine": "die stones",
        "refill": "",
        "tent": "die row price",
        "sell": "stones coins",
        "donate": "coins audience",
        "play": "card",
        "earn": "coins",
        "hand-in": "stones",
        "score": "points",
        "end": "",
        "pass": "",
        "round-over": "column",
        "score-tent": "column row points",
        "boat-moves": "column",
        "boat-stays": "column",
        "score-row": "row tents points",
        "score-gems": "stones points",
        "score-cards": "points",
        "open-chest": "coins",
        "score-favour": "points",
        "out": "coins",
        "win": "points",
    },
    decoders={
        "card": CARD_NAMES.__getitem__,
        "stones": lambda stones: named(stones, STONE_NAMES),
        "dice": faces,
    },
    revealing=frozenset({"card", "collapse", "mine", "roll", "open-chest"}),
)
