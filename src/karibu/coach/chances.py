"""Turns the search's value, which is mostly the win and a little the margin, into a chance of winning."""

import json
import math
from dataclasses import dataclass
from functools import cache

from karibu.coach.registry import coach_for

# At a game's end the margin only breaks ties, so that a sure win comes to 100%.
MARGIN_SHARE = 0.002


@dataclass(frozen=True)
class Curve:
    """No chance up to the value `lost`, certainty from `won` on, and between them a line in log odds."""

    lost: float
    won: float
    slope: float
    shift: float

    def chance(self, value: float) -> float:
        if not self.lost < value < self.won:
            return float(value >= self.won)
        odds = math.exp(self.shift) * math.pow((value - self.lost) / (self.won - value), self.slope)
        return odds / (1 + odds)


@cache
def curve(game: str, players: int) -> Curve:
    """Each curve is filed under the fewest players that it is for."""
    curves = json.loads(coach_for(game).curves.read_text(encoding="utf-8"))
    return Curve(**curves[str(max(fewest for fewest in map(int, curves) if fewest <= players))])
