"""The kinds of choice that can be open. With the acting card, a step says exactly what is asked."""

from typing import Final

NO_STEP: Final = -1

# These work alike whichever card led to them.
KEEPING: Final = 0
GUARDING: Final = 1
RAINMAKING: Final = 2
MAKING_ROOM: Final = 3
STORING: Final = 4
BIDDING: Final = 5
# These belong to the acting card.
FIRST_OWN_STEP: Final = 6
TAKING_WARE: Final = 6
GIVING_WARE: Final = 7
TAKING_CARD: Final = 8
GIVING_CARD: Final = 9
DISCARDING: Final = 10
SCRAPPING: Final = 11
CHOOSING: Final = 12
USING: Final = 13
PAYING: Final = 14

STEP_NAMES: Final = [
    "keep",
    "guard",
    "rain-maker",
    "make-room",
    "store",
    "bid",
    "take-ware",
    "give-ware",
    "take-card",
    "give-card",
    "discard",
    "scrap",
    "choose",
    "use",
    "pay",
]
