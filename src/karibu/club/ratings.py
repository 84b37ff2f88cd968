"""Ratings by OpenSkill, on the Elo scale: a newcomer has 1500, and 400 points more are odds of 10 to 1."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull

SETTLED_DEVIATION = 60.0
"""About where a regular player's deviation ends up. Bots have it too."""
PROVISIONAL_DEVIATION = 110.0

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


def _share_learnt(_spread: float, players: int, *_: Any) -> float:
    """A table of four gives three comparisons, but one lucky game decides them all, so each tells less.

    OpenSkill's own figure would leave a rating provisional for dozens of games.
    """
    return 2 / players


# Plackett-Luce would pay a shared first place of four like a third.
_MODEL = BradleyTerryFull(
    # So that two settled ratings follow the Elo curve.
    beta=math.sqrt(_ELO_SPREAD**2 / 2 - SETTLED_DEVIATION**2),
    tau=9.0,
    gamma=_share_learnt,
)


def rate(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The players' ratings after a game in which they took those places, where 1 is first."""
    teams = [[_MODEL.rating(mu=each.mean, sigma=each.deviation)] for each in before]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Rating(player.mu, player.sigma) for (player,) in rated]
