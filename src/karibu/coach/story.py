"""Says in a sentence or two what decided a game, for one seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from karibu.coach.reasons import percent
from karibu.coach.shapes import Reason

# Less than this is within the chart's own noise.
_LEAST_SWING = 0.15


@dataclass(frozen=True)
class Outcome:
    """How a table's game ended. The engine knows nothing of resigning."""

    winners: Sequence[int]
    resigned: Sequence[int] = ()
    out_of_time: Sequence[int] = ()
    """Those of the resigned whose clock ran out."""


def resignation(seat: int, outcome: Outcome, played_out: bool, chance: float) -> list[Reason]:
    """`chance` is the seat's in the last position."""
    if seat in outcome.resigned:
        way = "out-of-time" if seat in outcome.out_of_time else "resigned"
        return [_told(f"{way}-early") if played_out else _told(way, chance=percent(chance))]
    way = "out-of-time" if set(outcome.resigned) <= set(outcome.out_of_time) else "resigned"
    return [] if played_out else [_told(f"rivals-{way}", chance=percent(chance))]


def turning_point(chances: Sequence[float], causes: Sequence[Mapping[str, float]]) -> list[Reason]:
    """The turn that moved the chance furthest the way that it went in the end.

    `causes` has what each cause added to it, by turn. One is named if it explains half of the swing.
    """
    if not causes:
        return []
    way = 1 if chances[-1] > chances[0] else -1
    turn = max(range(len(causes)), key=lambda turn: way * (chances[turn + 1] - chances[turn]))
    before, after = chances[turn : turn + 2]
    swing = way * (after - before)
    if swing < _LEAST_SWING:
        return [_told("gradual")]
    cause = max(causes[turn], key=lambda cause: way * causes[turn][cause])
    named = cause if way * causes[turn][cause] >= swing / 2 else "unclear"
    code = "rose" if way > 0 else "fell"
    return [_told(code, turn=turn + 1, before=percent(before), after=percent(after), cause=named)]


def _told(code: str, **values: object) -> Reason:
    return {"code": f"review-story-{code}", "values": values}
