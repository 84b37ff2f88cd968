"""How a game came out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """The winning seats, every seat's score, and the seats that were put out."""

    winners: list[int]
    scores: list[int]
    eliminated: list[int]
