"""The values that a rules table can change, in the form that play reads them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import MOST_COPIES
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields, bounded_list
from karibu.engine.presets import Presets
from karibu.engine.state import Json, Rules
from karibu.games.jambo.cards import CARD_NAMES, OTHER_CARDS_IN_BOX, WARE_CARDS_IN_BOX

STANDARD: Final[Json] = {
    "start_gold": 20,
    "goal_gold": 60,
    "start_hand": 5,
    "actions": 5,
    "supply": 6,
    "cards": {name: box[0] for name, box in WARE_CARDS_IN_BOX.items()} | OTHER_CARDS_IN_BOX,
    "prices": {name: {"buy": box[1], "sell": box[2]} for name, box in WARE_CARDS_IN_BOX.items()},
}
# What each later edition changes in the one before it. Neither STANDARD nor a released entry is ever edited.
CORRECTIONS: Final[list[Json]] = []


@final
class JamboRules(Rules):
    def __init__(self, values: Json, brief: str | Json) -> None:
        super().__init__(values, brief)
        self.start_gold: i64 = values["start_gold"]
        self.goal_gold: i64 = values["goal_gold"]
        self.start_hand: i64 = values["start_hand"]
        self.actions: i64 = values["actions"]
        self.supply: i64 = values["supply"]
        self.copies: list[int] = list(values["cards"].values())
        self.all_cards = vec[u8]([card for card, held in enumerate(self.copies) for _ in range(held)])
        self.buying_prices = vec[i64]([price["buy"] for price in values["prices"].values()])
        self.selling_prices = vec[i64]([price["sell"] for price in values["prices"].values()])


def _checked(table: Fields) -> Json:
    cards = table.part("cards", CARD_NAMES)
    prices = table.part("prices", list(WARE_CARDS_IN_BOX))
    values: Json = {
        "start_gold": table.number("start_gold", 0, 1000),
        "goal_gold": table.number("goal_gold", 1, 1000),
        "start_hand": table.number("start_hand", 0, 30),
        "actions": table.number("actions", 1, 20),
        "supply": table.number("supply", 0, 99),
        "cards": {name: cards.number(name, 0, MOST_COPIES) for name in CARD_NAMES},
        "prices": {name: _checked_price(prices, name) for name in WARE_CARDS_IN_BOX},
    }
    if sum(values["cards"].values()) < 2 * values["start_hand"]:
        raise InvalidInput("jambo-too-few-cards", where="rules.cards", least=2 * values["start_hand"])
    return values


def _checked_price(prices: Fields, card: str) -> Json:
    given = prices.needed(card)
    if isinstance(given, (list, tuple)):
        buy, sell = bounded_list(given, prices.path(card), 2, 2)
        given = {"buy": buy, "sell": sell}
    price = Fields(given, prices.path(card), ["buy", "sell"])
    return {"buy": price.number("buy", 0, 100), "sell": price.number("sell", 0, 100)}


PRESETS: Final = Presets(STANDARD, {}, _checked, JamboRules, CORRECTIONS)
