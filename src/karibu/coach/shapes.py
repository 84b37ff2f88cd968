"""What a hint and a review hold. All of it is JSON, and a chance runs from 0 to 1."""

from typing import Any

# Before Python 3.12, Pydantic refuses the TypedDict of `typing`.
from typing_extensions import TypedDict

REVIEW_FORMAT = 1
# It rises whenever the coach would say something else of the same game.
COACH_VERSION = 4


class Reason(TypedDict):
    """Words about a move: the id of a message, and its values."""

    code: str
    values: dict[str, Any]


class Advice(TypedDict):
    """A move, the chance of winning after it, and the moves that are planned to follow in the same turn."""

    move: str
    chance: float
    plan: list[str]
    labels: list[Reason]
    """The move, and then each move of the plan, in words."""
    reasons: list[Reason]


class Hint(TypedDict):
    """The best few moves, best first."""

    seat: int
    moves: list[Advice]


class Moment(TypedDict):
    """Each seat's chance of winning, once `at` moves were made."""

    at: int
    chances: list[float]


class Mistake(TypedDict):
    """A move that was made after `at` others. It cost `loss`, give or take `noise`, against `better`."""

    at: int
    turn: int
    played: Advice
    better: Advice
    loss: float
    noise: float


class Verdict(TypedDict):
    """How one seat played: start + skill + rivals + luck = end. The worst mistakes come first."""

    seat: int
    decisions: int
    mistake_count: int
    mistakes: list[Mistake]
    start: float
    skill: float
    rivals: float
    luck: float
    end: float
    story: list[Reason]
    """What decided the game, in a sentence or two."""
    accuracy: float | None
    """The share of sound moves among the decisions that mattered, if any did."""
    draw_luck: float
    """What the draws, digs and rolls added to the chance, measured at each. `luck` is only what is left."""


class Review(TypedDict):
    """A game's chances from turn to turn, and a verdict on each seat that was asked for."""

    format: int
    coach: int
    game: str
    moments: list[Moment]
    verdicts: list[Verdict]


def is_current(stored: dict[str, Any]) -> bool:
    """Whether a stored review is what this coach would say. Version 0.1 wrote no `coach`."""
    return (stored["format"], stored.get("coach")) == (REVIEW_FORMAT, COACH_VERSION)
