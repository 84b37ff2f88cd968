"""How one of the arena's games came out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from karibu.engine.result import Result


class Forfeit(NamedTuple):
    seat: int
    cause: Literal["raised", "illegal", "hung", "crashed"]
    detail: str


class Timing(NamedTuple):
    decisions: int
    seconds: float
    longest: float


@dataclass(frozen=True, slots=True)
class GameSummary:
    """With neither a result nor a forfeit, it is a draw. `timings` is by seat."""

    number: int
    result: Result | None
    forfeit: Forfeit | None
    timings: list[Timing]

    @property
    def is_draw(self) -> bool:
        return self.result is None and self.forfeit is None

    @property
    def winners(self) -> list[int]:
        """The seats that share the win. A game that does not end is shared by all who did not forfeit."""
        if self.result is not None:
            return self.result.winners
        return [seat for seat in range(len(self.timings)) if not self.forfeit or seat != self.forfeit.seat]

    def standing(self, seat: int) -> tuple[int, int]:
        """Higher is better: the winners, then the others by score, then those who were put out."""
        if seat in self.winners:
            return 2, 0
        if self.result is None or seat in self.result.eliminated:
            return 0, 0
        return 1, self.result.scores[seat]


class Played(NamedTuple):
    summary: GameSummary
    record: str | None
