"""What one decision cost, judged by the view that its seat had."""

import math
from dataclasses import dataclass
from statistics import fmean, stdev

from karibu.bots.search.tree import Branch
from karibu.coach.analyst import Analyst
from karibu.coach.hints import HINT_ITERATIONS
from karibu.engine.state import Json, State

ESTIMATE_ITERATIONS = 120
SUSPECT_LOSS = 0.02
LEAST_MISTAKE = 0.06
# The net errs too, in ways that no number of deals averages out.
_NET_NOISE = 0.02
_DEALS_IN_A_BATCH = 12
_FIRST_FRESH_DEAL = 1 << 20
_ITERATIONS_IN_A_DEAL = 6
# A last turn's win may be a dozen moves deep, and a shorter search than a hint's finds no trace of it.
_LAST_TURN_FACTOR = 12
# Student's t for 95%, by the number of batches after which the trial may stop.
_SPREADS = {4: 3.18, 8: 2.36, 16: 2.13}


@dataclass(frozen=True)
class Comparison:
    """The move that was played, against the search's. `noise` is how far off the `loss` may be."""

    better: Branch
    better_chance: float
    played_chance: float
    noise: float

    @property
    def loss(self) -> float:
        return self.better_chance - self.played_chance

    @property
    def is_clear(self) -> bool:
        return self.loss > self.noise

    @property
    def is_mistake(self) -> bool:
        return self.is_clear and self.loss >= LEAST_MISTAKE


@dataclass(frozen=True)
class Estimate:
    """Roughly what a move lost, and the most that any option would have."""

    loss: float
    stake: float


def estimate(analyst: Analyst, view: Json, move: str, effort: float = 1) -> Estimate:
    """It serves to pick the moves that deserve `compare`."""
    state = analyst.deal(view)
    depth = _depth(analyst, state)
    root = analyst.search(state, math.ceil(effort * ESTIMATE_ITERATIONS * depth))
    chances = {
        analyst.move_text(state, branch.option): analyst.curve.chance(branch.value)
        for branch in root.branches
    }
    stake = max(chances.values()) - min(chances.values())
    if move not in chances:
        deals = range(math.ceil(effort * _DEALS_IN_A_BATCH))
        best = analyst.move_text(state, root.best().option)
        chances = {each: analyst.chance_after(state, each, deals, depth) for each in (best, move)}
    loss = max(chances.values()) - chances[move]
    return Estimate(loss, max(loss, stake))


def compare(analyst: Analyst, view: Json, move: str, effort: float = 1) -> Comparison | None:
    """None if the search would play the same move.

    The two moves are tried on fresh deals, since those that made one the favourite also flatter it.
    """
    state = analyst.deal(view)
    depth = _depth(analyst, state)
    iterations = max(HINT_ITERATIONS, ESTIMATE_ITERATIONS * depth)
    best = analyst.search(state, math.ceil(effort * iterations)).best()
    if analyst.move_text(state, best.option) == move:
        return None
    size = math.ceil(effort * _DEALS_IN_A_BATCH)
    betters: list[float] = []
    playeds: list[float] = []
    for batches, spread in _SPREADS.items():
        for batch in range(len(betters), batches):
            deals = range(_FIRST_FRESH_DEAL + batch * size, _FIRST_FRESH_DEAL + (batch + 1) * size)
            betters.append(analyst.chance_after(state, best.option, deals, depth * _ITERATIONS_IN_A_DEAL))
            playeds.append(analyst.chance_after(state, move, deals, depth * _ITERATIONS_IN_A_DEAL))
        doubt = spread * stdev(a - b for a, b in zip(betters, playeds, strict=True)) / math.sqrt(batches)
        comparison = Comparison(best, fmean(betters), fmean(playeds), math.hypot(doubt, _NET_NOISE))
        if doubt < _NET_NOISE or abs(comparison.loss - LEAST_MISTAKE) > doubt:
            break
    return comparison


def _depth(analyst: Analyst, state: State) -> int:
    return _LAST_TURN_FACTOR if analyst.evaluator.is_last_turn(state) else 1
