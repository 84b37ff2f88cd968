"""Follows a learner's moves through a scene, and plays the rivals' part."""

from collections import deque
from fnmatch import fnmatchcase

from karibu.coach.lessons.syllabus import LEARNER, Cue, Scene, Step
from karibu.coach.practice import Attempt, spelt
from karibu.coach.shapes import Reason
from karibu.engine.errors import IllegalMove
from karibu.engine.game import Game

Script = deque[tuple[Step, Cue]]


def attempt_scene(scene: Scene, moves: list[str]) -> Attempt:
    """The scene after these moves, or after those before the first wrong one."""
    game = scene.opening()
    script: Script = deque((step, cue) for step in scene.steps for cue in step.cues)
    attempt = Attempt.at(game, LEARNER, _saying(f"{scene.steps[-1].message}-done"))
    _play_rivals(game, script, attempt)
    for typed in moves:
        if not script:
            raise IllegalMove("learn-already-done")
        move, (step, cue) = spelt(game, typed), script[0]
        if not fnmatchcase(move, cue.move):
            attempt.mistake = next(
                _saying(why) for like, why in step.wrong.items() if fnmatchcase(move, like)
            )
            break
        script.popleft()
        game.play(move)
        attempt.played.append(move)
        attempt.watch(game)
        _play_rivals(game, script, attempt)

    if not script:
        attempt.done, attempt.step = True, len(scene.steps)
        return attempt
    step, cue = script[0]
    attempt.task, attempt.quiz, attempt.step = _saying(step.message), step.quiz, scene.steps.index(step)
    attempt.suggested = [move for move in game.legal_moves() if fnmatchcase(move, cue.move)]
    return attempt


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
