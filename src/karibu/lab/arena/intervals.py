"""The 95% interval of a win rate, when games that share a deal are not independent."""

import math
from collections.abc import Sequence

_Z = 1.959964
# Student's t for 1 to 4 degrees of freedom, where the series below is too far out.
_FIRST_TS = (12.706, 4.303, 3.182, 2.776)


def interval(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    """From each deal's shares of the win: Wilson's interval, for as many games as these are worth."""
    if len(deals) < 2:
        return 0.0, 1.0
    games = sum(map(len, deals))
    rate = sum(map(sum, deals)) / games
    return wilson(rate, games / _design_effect(deals, rate), len(deals) - 1)


def wilson(rate: float, games: float, freedom: int) -> tuple[float, float]:
    """Wilson's interval for so many independent games, with Student's t in place of z."""
    spread = student_t(freedom) ** 2 / games
    reach = math.sqrt(spread * rate * max(0, 1 - rate) + spread**2 / 4)
    low, high = ((rate + spread / 2 + sign * reach) / (1 + spread) for sign in (-1, 1))
    return max(0.0, min(low, rate)), min(1.0, max(high, rate))


def _design_effect(deals: Sequence[Sequence[float]], rate: float) -> float:
    """The variance between deals, over that of independent games. Pairing brings it below 1."""
    games = sum(map(len, deals))
    # It is highest when a deal's games all go one way. With no loss, or no win, that cannot be ruled out.
    worst = games / len(deals)
    if not 0 < rate < 1:
        return worst
    squares = sum((sum(shares) - rate * len(shares)) ** 2 for shares in deals)
    seen = squares * len(deals) / (len(deals) - 1) / (games * rate * (1 - rate))
    # One deal's worth of the worst case keeps a few deals that happen to agree from claiming certainty.
    return ((len(deals) - 1) * seen + worst) / len(deals)


def student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series."""
    if freedom <= len(_FIRST_TS):
        return _FIRST_TS[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
