"""A puzzle, and the files that hold them: one JSON object a line."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cache

from karibu.coach.puzzles.goal import Goal
from karibu.coach.registry import coach_for
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import manifest_of
from karibu.games.starting import from_position

FORMAT = 1
BEST = "best"
"""The goal of a puzzle that is measured, and not proved."""


@dataclass(frozen=True)
class Puzzle:
    """`id` comes from the position, so that what a browser remembers outlasts a new collection."""

    id: str
    goal: str
    grade: int
    themes: list[str]
    solution: list[str]
    position: Json
    idea: str = ""
    """The card or the kind of move that it turns on."""
    stage: int = 0
    """The third of the game that it is from, counted from 0, or 3 for the last round."""
    difficulty: float = 0
    """The share of their tries in which weaker bots fail."""
    retired: bool = False
    """It repeats another. It still opens, but is not offered."""
    chance: float | None = None
    """If it is measured: the chance of winning after the solution's first move."""
    losses: list[dict[str, float]] = field(default_factory=list)
    """If it is measured: at each move of the solution, what each other move that the coach weighs loses."""
    plan: list[str] = field(default_factory=list)
    """How the coach would go on after a measured solution."""

    @property
    def proved(self) -> bool:
        return self.goal != BEST

    def opening(self) -> Game:
        return from_position(self.position, seed=0)

    def line(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, separators=(",", ":"))


def id_of(position: Json) -> str:
    return hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8]


def goal_type(game: str) -> type[Goal]:
    """A game without puzzles is refused in words."""
    found: type[Goal] = manifest_of(game).load("puzzles")
    return found


def goal_at(game: Game) -> Goal:
    return goal_type(game.name)(game.view(game.to_move))


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """Those that come with Karibu, by id, the easiest first."""
    if not manifest_of(game).has("puzzles"):
        return {}
    lines = coach_for(game).puzzles.read_text(encoding="utf-8").splitlines()
    read = [
        Puzzle(**{key: value for key, value in json.loads(line).items() if key != "format"}) for line in lines
    ]
    return {puzzle.id: puzzle for puzzle in read}
