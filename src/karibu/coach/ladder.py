"""Which level of bot a player should try next."""

from collections.abc import Mapping, Sequence

from karibu.bots.levels import LEVELS

RUNGS = [level for level in LEVELS if level != "random"]
LATEST_GAMES = 5
WINS_TO_CLIMB = 2


def next_level(results: Mapping[str, Sequence[bool]]) -> str:
    """The one above the highest that the player has mastered. `results` has wins by level, latest first."""
    beaten = [
        rung
        for rung, level in enumerate(RUNGS)
        if sum(results.get(level, ())[:LATEST_GAMES]) >= WINS_TO_CLIMB
    ]
    return RUNGS[min(max(beaten, default=-1) + 1, len(RUNGS) - 1)]
