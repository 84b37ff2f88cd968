"""The values that a rules table can change, in the form that play reads them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import MOST_COPIES
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields, bounded_list
from karibu.engine.presets import Presets
from karibu.engine.state import Json, Rules
from karibu.games.jambo.amounts import AMOUNTS_IN_BOX, LARGEST_AMOUNT, Amounts
from karibu.games.jambo.card_list import OTHER_LOTS, card_names, list_named
from karibu.games.jambo.cards import CARD_NAMES, OTHER_CARDS_IN_BOX, WARE_CARDS_IN_BOX

STANDARD: Final[Json] = {
    "start_gold": 20,
    "goal_gold": 60,
    "start_hand": 5,
    "actions": 5,
    "supply": 6,
    "cards": {name: box[0] for name, box in WARE_CARDS_IN_BOX.items()} | OTHER_CARDS_IN_BOX,
    "prices": {name: {"buy": box[1], "sell": box[2]} for name, box in WARE_CARDS_IN_BOX.items()},
    "amounts": AMOUNTS_IN_BOX,
}
# What each later edition changes in the one before it. Neither STANDARD nor a released entry is ever edited.
CORRECTIONS: Final[list[Json]] = []
# A lot that the standard box lacks is priced like those there with as many kinds of ware.
_PRICES_BY_KINDS: Final = {1: [3, 10], 2: [4, 11], 3: [5, 12]}
_NO_PRICE: Final = {"buy": 0, "sell": 0}


@final
class JamboRules(Rules):
    def __init__(self, values: Json, brief: str | Json) -> None:
        super().__init__(values, brief)
        self.start_gold: i64 = values["start_gold"]
        self.goal_gold: i64 = values["goal_gold"]
        self.start_hand: i64 = values["start_hand"]
        self.actions: i64 = values["actions"]
        self.supply: i64 = values["supply"]
        self.amounts = Amounts(values["amounts"])
        self.cards = list_named(card_names(values["cards"]))
        self.lots = self.cards.lots
        self.copies: list[int] = [values["cards"][name] for name in self.cards.names]
        self.all_cards = vec[u8]([card for card, held in enumerate(self.copies) for _ in range(held)])
        prices = [values["prices"].get(name, _NO_PRICE) for name in self.cards.names]
        self.buying_prices = vec[i64]([price["buy"] for price in prices])
        self.selling_prices = vec[i64]([price["sell"] for price in prices])


def _checked(table: Fields) -> Json:
    cards = table.part("cards", CARD_NAMES + OTHER_LOTS)
    prices = table.part("prices", list(WARE_CARDS_IN_BOX) + OTHER_LOTS)
    amounts = table.part("amounts", list(AMOUNTS_IN_BOX))
    others = [lot for lot in OTHER_LOTS if cards.number(lot, 0, MOST_COPIES, 0)]
    values: Json = {
        "start_gold": table.number("start_gold", 0, 1000),
        "goal_gold": table.number("goal_gold", 1, 1000),
        "start_hand": table.number("start_hand", 0, 30),
        "actions": table.number("actions", 1, 20),
        "supply": table.number("supply", 0, 99),
        "cards": {name: cards.number(name, 0, MOST_COPIES) for name in CARD_NAMES + others},
        "prices": {name: _checked_price(prices, name) for name in list(WARE_CARDS_IN_BOX) + others},
        "amounts": {name: amounts.number(name, 1, LARGEST_AMOUNT) for name in AMOUNTS_IN_BOX},
    }
    card_names(values["cards"])
    if sum(values["cards"].values()) < 2 * values["start_hand"]:
        raise InvalidInput("jambo-too-few-cards", where="rules.cards", least=2 * values["start_hand"])
    return values


def _checked_price(prices: Fields, card: str) -> Json:
    if card in OTHER_LOTS:
        usual = _PRICES_BY_KINDS[len(set(card.split("+")))]
        given = prices.table.get(card, usual)
        if isinstance(given, dict):
            given = {"buy": usual[0], "sell": usual[1]} | given
    else:
        given = prices.needed(card)
    if isinstance(given, (list, tuple)):
        buy, sell = bounded_list(given, prices.path(card), 2, 2)
        given = {"buy": buy, "sell": sell}
    price = Fields(given, prices.path(card), ["buy", "sell"])
    return {"buy": price.number("buy", 0, 100), "sell": price.number("sell", 0, 100)}


PRESETS: Final = Presets(STANDARD, {}, _checked, JamboRules, CORRECTIONS, ["amounts"], {"cards": OTHER_LOTS})
