"""The values that a rules table can change, in the form that play reads them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import MOST_COPIES
from karibu.engine.fields import Fields, whole_number
from karibu.engine.presets import Presets
from karibu.engine.state import Json, Rules
from karibu.engine.tally import Tally, one
from karibu.games.livingstone.pieces import (
    CARD_NAMES,
    CARDS_IN_BOX,
    GEM_NAMES,
    OTHER_CARDS,
    ROWS,
    STONE_NAMES,
    STONES_IN_BOX,
)

MOST_COLUMNS: Final = 30

STANDARD: Final[Json] = {
    "tent_prices": [1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
    "row_bonuses": [12, 10, 8, 6, 4, 2],
    "tents": 11,
    "start_coins": 3,
    "stones": STONES_IN_BOX,
    "gem_prices": {"clear": 1, "blue": 3, "red": 5},
    "cards": CARDS_IN_BOX,
    "amounts": {"market-points": 1, "collector-points": 2},
    "queen_favour": 0,
}
BASIC: Final[Json] = {"tent_prices": [0] * 10, "row_bonuses": [0] * ROWS}
# With nine rounds and not ten, the first seat's edge is small.
DUEL: Final[Json] = {"tent_prices": [1, 2, 2, 3, 3, 4, 4, 5, 5], "queen_favour": 22}
# What each later edition changes in the one before it. Neither STANDARD nor a released entry is ever edited.
CORRECTIONS: Final[list[Json]] = []


@final
class LivingstoneRules(Rules):
    def __init__(self, values: Json, brief: str | Json) -> None:
        super().__init__(values, brief)
        self.tent_prices = vec[i64](values["tent_prices"])
        self.columns: i64 = len(values["tent_prices"])
        self.empty_board = vec[u8]([0] * (len(values["tent_prices"]) * ROWS))
        self.row_bonuses = vec[i64](values["row_bonuses"])
        self.tents: i64 = values["tents"]
        self.start_coins: i64 = values["start_coins"]
        self.stones: Tally = sum([held * one(stone) for stone, held in enumerate(values["stones"].values())])
        self.stone_prices = vec[i64]([values["gem_prices"].get(name, 0) for name in STONE_NAMES])
        self.copies: list[int] = [values["cards"].get(name, 0) for name in CARD_NAMES]
        self.all_cards = vec[u8]([card for card, held in enumerate(self.copies) for _ in range(held)])
        self.market_points: i64 = values["amounts"]["market-points"]
        self.collector_points: i64 = values["amounts"]["collector-points"]
        self.queen_favour: i64 = values["queen_favour"]


def _checked(table: Fields) -> Json:
    return {
        "tent_prices": _numbers(table, "tent_prices", 1, MOST_COLUMNS),
        "row_bonuses": _numbers(table, "row_bonuses", ROWS, ROWS),
        "tents": table.number("tents", 0, 100),
        "start_coins": table.number("start_coins", 0, 1000),
        "stones": _counts(table, "stones", STONE_NAMES, 99),
        "gem_prices": _counts(table, "gem_prices", GEM_NAMES, 20),
        "cards": _cards(table.part("cards", CARD_NAMES)),
        "amounts": _counts(table, "amounts", list(STANDARD["amounts"]), 9),
        "queen_favour": table.number("queen_favour", 0, 100),
    }


def _cards(cards: Fields) -> dict[str, int]:
    others = [name for name in OTHER_CARDS if cards.number(name, 0, MOST_COPIES, 0)]
    return {name: cards.number(name, 0, MOST_COPIES) for name in list(CARDS_IN_BOX) + others}


def _numbers(table: Fields, key: str, fewest: int, most: int) -> list[int]:
    return [whole_number(value, table.path(key), 0, 100) for value in table.row(key, fewest, most)]


def _counts(table: Fields, key: str, names: list[str], most: int) -> dict[str, int]:
    counts = table.part(key, names)
    return {name: counts.number(name, 0, most) for name in names}


PRESETS: Final = Presets(
    STANDARD,
    {"basic": BASIC, "duel": DUEL},
    _checked,
    LivingstoneRules,
    CORRECTIONS,
    ["amounts", "queen_favour"],
    {"cards": OTHER_CARDS},
)
