"""Weaker play with a person's mistakes: overlooking a move, and lapsing into a weaker player's habits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from karibu.bots.evaluator import Evaluator
from karibu.bots.policy import Policy
from karibu.bots.registry import bots_for
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.moves import Move, Moves, thing_of, verb_of
from karibu.engine.state import Json, State
from karibu.games.starting import dealt

Think = Callable[[Chance, Json], str]


@dataclass(frozen=True)
class Lapsing:
    """On a share of its decisions, which each game sets for the level, it thinks as `weaker` does.

    One that `keeps_plans` never lapses where `stronger` may be halfway through an option of two moves.
    """

    level: str
    stronger: Think
    weaker: Think
    keeps_plans: bool = False

    def __call__(self, chance: Chance, view: Json) -> str:
        lapses = _happens(bots_for(view["game"]).slips[self.level], chance)
        if lapses and self.keeps_plans:
            lapses = not _evaluator(view["game"]).takes_two_moves(dealt(view, Chance(seeded(0), None))[1])
        return (self.weaker if lapses else self.stronger)(chance, view)


def noticed(policy: Policy, state: State, moves: Moves, overlooked: float, chance: Chance) -> Moves:
    """The moves less some of the good ones, so that what is played instead still makes sense."""
    if moves.size <= 2:
        return moves
    policy.prepare(state)
    kept: list[Move] = [moves.at(place) for place in range(moves.size)]
    rated = sorted(kept, key=policy.rate, reverse=True)
    # A move that is rated below nothing does harm, so the last one above it is always seen.
    for move, next_best in pairwise(rated):
        if policy.rate(next_best) < 0 or not _happens(overlooked, chance):
            break
        kept.remove(move)
    seen = Moves()
    for move in kept:
        seen.add(verb_of(move), thing_of(move))
    return seen


@cache
def _evaluator(game: str) -> Evaluator:
    """All bots share it, so ask it only what needs no scratch space."""
    return bots_for(game).evaluator()


def _happens(share: float, chance: Chance) -> bool:
    return int(chance.pick(1000)) < 1000 * share
