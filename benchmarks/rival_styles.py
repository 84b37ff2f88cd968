"""Fits the weights that tell Livingstone's rules of thumb from a net. Run it whenever the net changes.

python -m benchmarks.rival_styles
"""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import cast

import numpy as np
from numpy.typing import NDArray

from karibu.bots.livingstone.reading import WEIGHTS_FILE, signs
from karibu.bots.livingstone.variety import varied_table
from karibu.bots.net.kernel import net_of
from karibu.bots.net.weight_file import read, shipped
from karibu.bots.registry import bots_for
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves
from karibu.engine.state import NOBODY
from karibu.games.livingstone.rulebook import RULEBOOK
from karibu.games.livingstone.state import LivingstoneState
from karibu.lab.training.tasks import varied_opponent

# Negative, as training's are, so that the arena never plays them.
FITTED, TESTED = range(-3000, 0), range(-4000, -3000)
SMALL_NET = Path(__file__).parents[1] / "tests/bots/samples/livingstone-1.npz"
NEWTON_STEPS = 12

Sample = tuple[dict[str, float], bool]


def samples(players: int, seeds: range) -> Iterator[Sample]:
    """The signs in each round after the first, and whether the rivals play by rules of thumb. Half do."""
    bots, options = bots_for("livingstone"), Moves()
    evaluator, nets = bots.evaluator(), [net_of(shipped("livingstone")), net_of(read(SMALL_NET)[1])]
    standard = RULEBOOK.values.read(None).full()
    for seed in seeds:
        random, chance = Random(seed), Chance(seeded(seed), None)
        rules = RULEBOOK.values.read(varied_table(standard, random)[0] | {"queen_favour": 0})
        heuristic = varied_opponent(bots, np.random.default_rng(-seed)) if seed % 2 else None
        seat, rivals_net, boat = random.randrange(players), random.choice(nets), 1
        state = cast(LivingstoneState, RULEBOOK.set_up(rules, players, chance))
        while state.to_move != NOBODY:
            mine = state.to_move == seat
            if mine and state.boat > boat:
                boat = state.boat
                yield signs(state), heuristic is not None
            if heuristic and not mine:
                evaluator.follow(heuristic, state, options, chance)
            else:
                evaluator.list_options(state, options)
                evaluator.take(state, evaluator.best_option(nets[0] if mine else rivals_net, state, options))


def as_arrays(found: list[Sample]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    return np.array([list(each.values()) for each, _ in found]), np.array([truth for _, truth in found])


def fitted(found: list[Sample]) -> dict[str, float]:
    """A logistic regression."""
    amounts, truths = as_arrays(found)
    weights = np.zeros(amounts.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-amounts @ weights))
        curvature = (amounts.T * chances * (1 - chances)) @ amounts
        weights += np.linalg.solve(curvature, amounts.T @ (truths - chances))
    return dict(zip(found[0][0], weights.round(3).tolist(), strict=True))


def main() -> None:
    weights = {players: fitted(list(samples(players, FITTED))) for players in (3, 4, 5)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    for players, own in weights.items():
        amounts, truths = as_arrays(list(samples(players, TESTED)))
        right = np.mean((amounts @ list(own.values()) > 0) == truths)
        print(f"With {players} players, it tells the style in {right:.0%} of the rounds after the first.")


if __name__ == "__main__":
    main()
