"""The games of Jambo that the large net trains on: other values, and starts that it would not choose."""

from random import Random
from typing import cast

from karibu.engine.cardset import with_card
from karibu.engine.state import Json, State
from karibu.games.jambo.card_list import OTHER_LOTS
from karibu.games.jambo.cards import SMALL_STAND, is_utility
from karibu.games.jambo.state import JamboState

_CHANGED_VALUES = 0.15
_HEAD_STARTS = 0.12


def varied_table(values: Json, random: Random) -> tuple[Json, int]:
    """Values, and a number of players. Most tables keep `values`."""
    if random.random() > _CHANGED_VALUES:
        return values, 2

    def near(value: int, reach: int, least: int, most: int, share: float) -> int:
        step = random.randint(-reach, reach) if random.random() < share else 0
        return max(least, min(value + step, most))

    cards = {name: near(held, 2, 0, 15, 0.25) for name, held in values["cards"].items()}
    added = [
        lot
        for lot in random.sample(OTHER_LOTS, random.choice((0, 0, 4)))
        if cards.keys().isdisjoint(OTHER_LOTS)
    ]
    dearer, better = near(0, 2, -2, 2, 0.4), near(0, 3, -3, 3, 0.4)
    prices = {
        name: {
            "buy": near(price["buy"] + dearer, 1, 0, 100, 0.2),
            "sell": near(price["sell"] + better, 1, 0, 100, 0.2),
        }
        for name, price in values["prices"].items()
    }
    return values | {
        "start_gold": near(values["start_gold"], 8, 0, 1000, 0.3),
        "goal_gold": near(values["goal_gold"], 20, 1, 1000, 0.4),
        "actions": near(values["actions"], 1, 1, 20, 0.2),
        "supply": near(values["supply"], 2, 0, 99, 0.2),
        "cards": cards | dict.fromkeys(added, 2),
        "prices": prices,
        "amounts": {name: near(amount, 1, 1, 9, 0.2) for name, amount in values["amounts"].items()},
    }, 2


def vary_start(state: State, random: Random) -> None:
    """Give a player a Small Stand or a utility, since a net learns the worth only of what it has had."""
    jambo = cast(JamboState, state)
    for trader in (jambo.active, jambo.rival):
        if random.random() > _HEAD_STARTS:
            continue
        deck = [int(card) for card in jambo.deck.row[: jambo.deck.size]]
        gifts = [place for place, card in enumerate(deck) if card == SMALL_STAND or is_utility(card)]
        if not gifts:
            return
        place, row = random.choice(gifts), jambo.deck.row
        row[place], row[len(deck) - 1] = row[len(deck) - 1], row[place]
        card = jambo.deck.lift()
        if card == SMALL_STAND:
            trader.stands += 1
        else:
            trader.utilities = with_card(trader.utilities, card)
