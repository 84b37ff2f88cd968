"""Ratings on the Elo scale, fitted to all the games at once, so that their order does not matter."""

import math
from collections.abc import Sequence

_MOST_ROUNDS = 10_000


def ratings(ahead: Sequence[Sequence[float]]) -> list[float]:
    """Bradley-Terry ratings with a mean of 0, from how often each bot finished ahead of each other one."""
    bots = range(len(ahead))
    # One drawn game more for each pair keeps a bot that never lost from an infinite rating.
    wins = [[ahead[one][other] + 0.5 if one != other else 0 for other in bots] for one in bots]
    strengths = [1.0 for _ in bots]
    for _ in range(_MOST_ROUNDS):
        before = strengths.copy()
        for one in bots:
            # Newman's iteration, which needs far fewer rounds than Zermelo's on lopsided results.
            sums = [strengths[one] + strengths[other] for other in bots]
            won = sum(wins[one][other] * strengths[other] / sums[other] for other in bots)
            strengths[one] = won / sum(wins[other][one] / sums[other] for other in bots)
        if all(math.isclose(new, old) for new, old in zip(strengths, before, strict=True)):
            break
    points = [400 * math.log10(strength) for strength in strengths]
    return [own - sum(points) / len(points) for own in points]
