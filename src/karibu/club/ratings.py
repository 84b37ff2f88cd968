"""Ratings by OpenSkill, on the Elo scale: a newcomer has 1500, and 400 points more are odds of 10 to 1."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

SETTLED_DEVIATION = 60.0
"""About where a regular player's deviation ends up. Bots have it too."""
PROVISIONAL_DEVIATION = 140.0

_ELO_SPREAD = 400 / math.log(10)


class Rating(NamedTuple):
    mean: float = 1500.0
    deviation: float = 250.0

    @property
    def shown(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


def _weight(players: int) -> float:
    """What one comparison is worth. A table of four gives three, but one lucky game decides them all."""
    return 2 / players


# Plackett-Luce would pay a shared first place of four like a third.
_MODEL = BradleyTerryFull(
    # So that two settled ratings follow the Elo curve.
    beta=math.sqrt(_ELO_SPREAD**2 / 2 - SETTLED_DEVIATION**2),
    tau=9.0,
    # OpenSkill's own figure would leave a rating provisional for dozens of games.
    gamma=lambda _spread, players, *_: _weight(players),
)


def rate(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The players' ratings after a game in which they took those places, where 1 is first."""
    teams = [[_MODEL.rating(mu=each.mean, sigma=each.deviation)] for each in before]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Rating(was.mean + _weight(len(before)) * (now.mu - was.mean), now.sigma)
        for was, (now,) in zip(before, rated, strict=True)
    ]
