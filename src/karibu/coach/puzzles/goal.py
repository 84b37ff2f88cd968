"""What a game tells the prover about a puzzle: its goal, and all that what is hidden can do to a move."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from hashlib import blake2b

import orjson

from karibu.coach.shapes import Reason
from karibu.engine.errors import KaribuError
from karibu.engine.game import Game
from karibu.engine.state import Json, State


class TooWide(KaribuError):
    """There are too many lines to try them all, so nothing is proved either way."""

    def __init__(self) -> None:
        super().__init__("learn-too-wide")


class Goal(ABC):
    """One seat's goal. A game stands for all those that give the seat the same view."""

    easy_margin: int | None = None
    """A position with so much to spare is no puzzle."""

    def __init__(self, start: Json) -> None:
        self.seat: int = start["seat"]

    @staticmethod
    @abstractmethod
    def is_candidate(state: State) -> bool:
        """A quick sieve for the decisions of self-play."""

    @staticmethod
    def is_one_press(view: Json) -> bool:
        """Whether the table takes this decision's move alone, and not with several picks for one button."""
        return True

    @staticmethod
    def stage(view: Json) -> int:
        """How far the game has come: 0 to 2 for its thirds, and 3 for its last round."""
        return 0

    @staticmethod
    def idea(view: Json, line: list[str]) -> str:
        """The card or the kind of move that a solution turns on."""
        return line[0].partition(" ")[0]

    @property
    @abstractmethod
    def name(self) -> str:
        """The goal's name."""

    @abstractmethod
    def task(self) -> Reason:
        """What the solver is asked to do."""

    @abstractmethod
    def margin(self, view: Json) -> int | None:
        """How far beyond the goal the seat has ended, where 0 just meets it. None while that is open."""

    @abstractmethod
    def failure(self, margin: int) -> Reason:
        """Why a move that can be held to this margin is wrong."""

    @abstractmethod
    def options(self, view: Json) -> list[str]:
        """The seat's moves, the likeliest first. One is left out only if another is always as good."""

    @abstractmethod
    def outcomes(self, game: Game, move: str) -> Iterator[Game]:
        """The game after the seat's move, for every way that the hidden things can fall, the worst first."""

    @abstractmethod
    def replies(self, game: Game) -> Iterator[Game]:
        """The game after each move that the rival who is to move could make, with any hand."""

    @abstractmethod
    def themes(self, line: list[str]) -> set[str]:
        """The ideas in a solution, by which puzzles differ from one another."""

    def key(self, view: Json) -> bytes:
        """The same for views with the same future."""
        return blake2b(orjson.dumps(self.essence(view | {"legal_moves": None})), digest_size=16).digest()

    def essence(self, view: Json) -> Json:
        """The view, without what cannot matter to the goal."""
        return view
