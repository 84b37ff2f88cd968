"""A puzzle, and the files that hold them: one JSON object a line."""

import json
from dataclasses import asdict, dataclass
from functools import cache

from karibu.coach.puzzles.goal import Goal
from karibu.coach.registry import coach_for
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import manifest_of
from karibu.games.starting import from_position

FORMAT = 1


@dataclass(frozen=True)
class Puzzle:
    """`id` comes from the position, so that what a browser remembers outlasts a new collection."""

    id: str
    goal: str
    grade: int
    themes: list[str]
    solution: list[str]
    position: Json

    def opening(self) -> Game:
        return from_position(self.position, seed=0)

    def line(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, separators=(",", ":"))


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
