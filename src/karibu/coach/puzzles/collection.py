"""A puzzle, and the files that hold them: one JSON object a line."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from karibu.coach.puzzles.jambo import JamboQuest
from karibu.coach.puzzles.livingstone import LivingstoneQuest
from karibu.coach.puzzles.quest import Quest
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import from_position

FORMAT = 1
QUESTS: dict[str, type[Quest]] = {"jambo": JamboQuest, "livingstone": LivingstoneQuest}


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


def quest_at(game: Game) -> Quest:
    return QUESTS[game.name](game.view(game.to_move))


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """Those that come with Karibu, by id, the easiest first."""
    lines = Path(__file__).with_name(f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    read = [
        Puzzle(**{key: value for key, value in json.loads(line).items() if key != "format"}) for line in lines
    ]
    return {puzzle.id: puzzle for puzzle in read}
