"""The stones and the cards: their names, their numbers, and what the box holds."""

from typing import Final

from karibu.engine.cardset import card_list
from karibu.engine.fields import Names

ROWS: Final = 6
DICE_EACH: Final = 2
MOST_PLAYERS: Final = 5

STONES_IN_BOX: Final = {"rubble": 29, "white": 1, "clear": 15, "blue": 10, "red": 5}
STONE_NAMES: Final = list(STONES_IN_BOX)
RUBBLE: Final = 0
WHITE: Final = 1
FIRST_GEM: Final = 2
STONE_KINDS: Final = 5
GEM_NAMES: Final = STONE_NAMES[FIRST_GEM:]

CARDS_IN_BOX: Final = {
    "collapse": 1,
    "boat-stays": 1,
    "free-tent": 3,
    "any-row": 3,
    "second-die": 3,
    "points-2": 2,
    "points-3": 2,
    "points-4": 2,
    "coins-5": 4,
    "market": 3,
    "collector": 3,
}
_LARGEST_AMOUNT: Final = 12
# Cards of points or coins that another box may have.
OTHER_CARDS: Final = [
    name
    for kind in ("points", "coins")
    for name in [f"{kind}-{amount}" for amount in range(1, _LARGEST_AMOUNT + 1)]
    if name not in CARDS_IN_BOX
]
CARD_NAMES: Final = card_list(list(CARDS_IN_BOX) + OTHER_CARDS)
CARDS: Final = Names(CARD_NAMES)

# A card's number is its place in CARD_NAMES. They are spelt out so that the compiler can fold them.
COLLAPSE: Final = 0
BOAT_STAYS: Final = 1
FREE_TENT: Final = 2
ANY_ROW: Final = 3
SECOND_DIE: Final = 4
MARKET: Final = 9
COLLECTOR: Final = 10
