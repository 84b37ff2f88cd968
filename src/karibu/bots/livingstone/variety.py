"""The games of Livingstone that the large net trains on. Its values are guesses, so they vary widely."""

from random import Random

from karibu.engine.state import Json
from karibu.games.livingstone.pieces import OTHER_CARDS, ROWS
from karibu.games.livingstone.rules import BASIC

_PLAYERS = (2, 3, 3, 4, 4, 4, 5)
_CHANGED_VALUES = 0.42
_DUELS = 0.16


def varied_table(values: Json, random: Random) -> tuple[Json, int]:
    """Values, and a number of players."""
    players = random.choice(_PLAYERS)
    if random.random() < _CHANGED_VALUES:
        values = _changed(values, random)
    if random.random() < _DUELS:
        favour = random.choice((6, 10, 15, 20, 30))
        return values | {"queen_favour": favour}, 2 if random.random() < 0.85 else players
    return values, players


def _changed(values: Json, random: Random) -> Json:
    if random.random() < 0.08:
        return values | BASIC

    def near(value: int, reach: int, most: int, share: float) -> int:
        return max(0, min(value + (random.randint(-reach, reach) if random.random() < share else 0), most))

    columns = max(1, near(len(values["tent_prices"]), 3, 30, 0.25))
    cards = {name: near(held, 2, 15, 0.25) for name, held in values["cards"].items()}
    cards["boat-stays"] = min(cards["boat-stays"], max(2, values["cards"]["boat-stays"]))
    return values | {
        "tent_prices": _slope(random.uniform(0, 4), random.uniform(0, 9), columns, random),
        "row_bonuses": _slope(random.uniform(4, 34), random.uniform(0, 9), ROWS, random),
        "tents": near(values["tents"], 4, 100, 0.2),
        "start_coins": near(values["start_coins"], 4, 1000, 0.2),
        "stones": {name: near(held, held // 3, 99, 0.15) for name, held in values["stones"].items()},
        "gem_prices": {name: near(price, 2, 20, 0.15) for name, price in values["gem_prices"].items()},
        "cards": cards | dict.fromkeys(random.sample(OTHER_CARDS, random.choice((0, 0, 2, 3))), 2),
        "amounts": {name: near(amount, 2, 9, 0.25) for name, amount in values["amounts"].items()},
    }


def _slope(first: float, last: float, length: int, random: Random) -> list[int]:
    """From the first to the last, a little unevenly."""
    step, bumps = (last - first) / max(length - 1, 1), random.choice((0.0, 0.0, 1.5))
    return [max(0, round(first + step * place + random.uniform(-bumps, bumps))) for place in range(length)]
