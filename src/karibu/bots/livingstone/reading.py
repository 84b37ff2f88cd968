"""Reads the rivals' style: rules of thumb hoard money, where a net scores points and draws cards."""

import json
import math
from functools import cache
from pathlib import Path
from statistics import fmean

from karibu.engine.cardset import size
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.state import LivingstoneState

# `benchmarks.rival_styles` fits these weights, for each number of players.
WEIGHTS_FILE = Path(__file__).with_name("style_weights.json")
_SURE_LOGIT = 30.0


def chance_of_heuristics(state: LivingstoneState) -> float:
    """How likely the mover's rivals are to play by rules of thumb, and not as a net would."""
    if state.players() == 2:
        return 0.0  # The net saves as keenly then, and is the sharper rival.
    if state.boat == 1:
        return 0.5
    weights = _fitted()[str(state.players())]
    logit = sum(weights[name] * amount for name, amount in signs(state).items())
    return 1.0 / (1.0 + math.exp(-max(logit, -_SURE_LOGIT)))


def signs(state: LivingstoneState) -> dict[str, float]:
    """What the average rival has, and what to set that against. All of it is public."""
    rivals, rounds = [each for each in state.explorers if each is not state.active], int(state.boat) - 1
    money = fmean(int(rival.money() + worth(state, rival.gems)) for rival in rivals)
    return {
        "constant": 1.0,
        "rounds": rounds,
        "tent prices": sum(int(state.rules.tent_prices[column]) for column in range(rounds)),
        "saved": money - int(state.rules.start_coins),
        "points": fmean(int(rival.score) for rival in rivals),
        "cards": fmean(int(size(rival.hand)) for rival in rivals),
    }


@cache
def _fitted() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights
