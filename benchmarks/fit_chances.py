"""Fits the curves that turn the search's value into a chance. Run it whenever the bots' weights change.

python -m benchmarks.fit_chances [GAME…]
"""

import argparse
import json
import math
from dataclasses import asdict, replace
from functools import partial

from benchmarks.playouts import on_all_cores, share_won, some_decision
from karibu.coach.analyst import Analyst
from karibu.coach.chances import MARGIN_SHARE, Curve
from karibu.coach.hints import HINT_ITERATIONS
from karibu.coach.registry import coach_for

# Livingstone for two is a game of its own, since only the gift counts.
GROUPS = [("jambo", [2]), ("livingstone", [2]), ("livingstone", [3, 4, 5])]
PLAYOUTS = 20
STEPS = {"lost": 0.02, "won": 0.02, "slope": 0.1, "shift": 0.1}
SURPRISE = 0.002


def sample(name: str, counts: list[int], seed: int) -> tuple[float, float]:
    """A position's value, as a hint finds it, and how often it is won."""
    game = some_decision(name, counts[seed % len(counts)], seed)
    analyst = Analyst(name, game.players)
    root = analyst.full_search(analyst.deal(game.view(game.to_move)), HINT_ITERATIONS)
    return root.value, share_won(game, seed, PLAYOUTS)


def log_loss(curve: Curve, samples: list[tuple[float, float]]) -> float:
    loss = 0.0
    for value, won in samples:
        chance = min(1 - SURPRISE, max(SURPRISE, curve.chance(value)))
        loss -= won * math.log(chance) + (1 - won) * math.log(1 - chance)
    return loss


def fitted(samples: list[tuple[float, float]]) -> Curve:
    """By a compass search, which does not mind the curve's corners."""
    curve, scale = Curve(lost=0.02, won=0.98, slope=1, shift=0), 1.0
    while scale > 0.01:
        near = [
            replace(curve, **{key: getattr(curve, key) + sign * scale * step})
            for key, step in STEPS.items()
            for sign in (-1, 1)
        ]
        near = [each for each in near if each.lost >= MARGIN_SHARE and each.won <= 1 - MARGIN_SHARE]
        best = min([curve, *near], key=lambda each: log_loss(each, samples))
        curve, scale = best, scale / 2 if best is curve else scale
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=300, help="for each curve")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    curves: dict[str, dict[int, dict[str, float]]] = {}
    for name, counts in GROUPS:
        if options.names and name not in options.names:
            continue
        curve = fitted(on_all_cores(partial(sample, name, counts), range(options.games), options.jobs))
        curves.setdefault(name, {})[counts[0]] = {
            key: round(value, 3) for key, value in asdict(curve).items()
        }
    for name, fitted_curves in curves.items():
        coach_for(name).curves.write_text(json.dumps(fitted_curves, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(curves))


if __name__ == "__main__":
    main()
