"""Short lessons from set positions: reads a game's TOML file, and follows a learner through a scene."""

import tomllib
from collections import deque
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache

from karibu.coach.practice import Attempt, in_steps, spelt
from karibu.coach.registry import coach_for
from karibu.coach.shapes import Reason
from karibu.engine.errors import IllegalMove
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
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
    path = coach_for(game).lessons
    if not path.exists():
        return {}
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    return {lesson["name"]: _lesson(game, lesson, table["wrong"]) for lesson in table["lessons"]}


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


Script = deque[tuple[Step, Cue]]


def attempt_scene(scene: Scene, moves: list[str], together: int = 1) -> Attempt:
    """The scene after these moves, or after those before the first wrong one.

    The last `together` moves are played all or not at all.
    """
    game = scene.opening()
    script: Script = deque((step, cue) for step in scene.steps for cue in step.cues)
    attempt = Attempt.at(game, LEARNER, _saying(f"{scene.steps[-1].message}-done"))
    _play_rivals(game, script, attempt)
    for confirmed in in_steps(moves, together):
        if not script:
            raise IllegalMove("learn-already-done")
        played, frames, trial, rest = len(attempt.played), len(attempt.frames), game.copy(), script.copy()
        attempt.mistake = _follow(trial, rest, attempt, confirmed)
        if attempt.mistake:
            del attempt.played[played:], attempt.frames[frames:]
            break
        game, script = trial, rest

    if not script:
        attempt.done, attempt.step = True, len(scene.steps)
        return attempt
    step, cue = script[0]
    attempt.task, attempt.quiz, attempt.step = _saying(step.message), step.quiz, scene.steps.index(step)
    attempt.suggested = [move for move in game.legal_moves() if fnmatchcase(move, cue.move)]
    attempt.line = attempt.suggested[:1]
    for _, later in list(script)[1:]:
        if later != cue:
            break
        attempt.line.append(attempt.line[0])
    return attempt


def _follow(game: Game, script: Script, attempt: Attempt, moves: list[str]) -> Reason | None:
    """Play the moves as far as they follow the script, and say why the next does not."""
    step = script[0][0]
    for typed in moves:
        move = spelt(game, typed)
        if script:
            step, cue = script.popleft()
            is_right = fnmatchcase(move, cue.move)
        else:
            # The button that makes the scene's last move may end the turn too.
            is_right = rulebook_named(game.name).ends_turn(move)
        if not is_right:
            why = (message for pattern, message in step.wrong.items() if fnmatchcase(move, pattern))
            return _saying(next(why, "page-learn-too-much"))
        game.play(move)
        attempt.played.append(move)
        attempt.watch(game)
        _play_rivals(game, script, attempt)
    return None


def _play_rivals(game: Game, script: Script, attempt: Attempt) -> None:
    while game.to_move not in (None, LEARNER):
        if script and script[0][1].seat == game.to_move:
            game.play(script.popleft()[1].move)
        elif game.legal_moves() == ["pass"]:
            game.play("pass")
        else:
            return
        attempt.watch(game)


def _saying(code: str) -> Reason:
    return Reason(code=code, values={})
