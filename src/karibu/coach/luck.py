"""Measures luck where it falls: each draw, dig or roll, against others that could have come in its place."""

from statistics import fmean

from karibu.coach.analyst import Analyst
from karibu.engine.game import Game
from karibu.engine.steps import Step

OTHER_OUTCOMES = 24


def luck_of(analyst: Analyst, game: Game, step: Step, samples: int) -> tuple[int, float] | None:
    """The seat that had to move next, and what the step's outcome added to its chance.

    The same judge rates what came and what might have, so its own errors average out to no luck at all.
    """
    after = game.at(step.number)
    seat = after.to_move
    if seat is None:
        return None
    before, move = game.at(step.number - 1).position(), step.rulebook.notation.parse(step.move)
    chances = []
    for sample in range(samples):
        other = analyst.reshuffled(before, sample)
        analyst.rulebook.apply(other, move)
        if other.to_move == seat:
            chances.append(analyst.movers_chance(other))
    if not chances:
        return None
    return seat, analyst.movers_chance(analyst.reshuffled(after.position(), 0)) - fmean(chances)
