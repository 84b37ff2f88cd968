"""Reads a game's lessons."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import from_position, replay

LEARNER = 0


@dataclass(frozen=True)
class Cue:
    """One move of a step. The learner's is a pattern, which any legal move may match."""

    seat: int
    move: str


@dataclass(frozen=True)
class Step:
    """`wrong` maps patterns of moves to messages, and the first that matches explains a wrong move."""

    message: str
    cues: list[Cue]
    wrong: dict[str, str]
    quiz: bool


@dataclass(frozen=True)
class Scene:
    position: Json
    chance: list[str]
    steps: list[Step]

    def opening(self) -> Game:
        # Outcomes that wait in a record's header come as soon as they can, which settles dice and stones.
        settled = "".join(f"undone {outcome}\n" for outcome in self.chance)
        return replay(from_position(self.position, seed=0).record() + settled, seed=0)


@dataclass(frozen=True)
class Lesson:
    name: str
    picture: str
    scenes: list[Scene]


@cache
def lessons(game: str) -> dict[str, Lesson]:
    """By name, in the order that they are taught."""
    course = tomllib.loads(Path(__file__).with_name(f"{game}.toml").read_text(encoding="utf-8"))
    return {lesson["name"]: _lesson(game, lesson, course["wrong"]) for lesson in course["lessons"]}


def _lesson(game: str, lesson: Json, usual_wrong: dict[str, str]) -> Lesson:
    def step(given: Json) -> Step:
        wrong: dict[str, str] = {}
        for pattern, name in [*given.get("wrong", {}).items(), *usual_wrong.items()]:
            wrong.setdefault(pattern, f"page-lesson-{game}-wrong-{name}")
        message = f"page-lesson-{game}-{lesson['name']}-{given['name']}"
        return Step(message, [_cue(move) for move in given["moves"]], wrong, given.get("quiz", False))

    scenes = [
        Scene({"game": game, **scene["position"]}, scene.get("chance", []), list(map(step, scene["steps"])))
        for scene in lesson["scenes"]
    ]
    return Lesson(lesson["name"], f"{game}/{lesson['picture']}", scenes)


def _cue(line: str) -> Cue:
    seat, _, move = line.rpartition(": ")
    return Cue(int(seat or LEARNER), move)
