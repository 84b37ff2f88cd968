"""Lessons and puzzles, as answers."""

from karibu.coach.lessons import attempt_scene, lessons
from karibu.coach.practice import Attempt
from karibu.coach.puzzles.collection import puzzles
from karibu.coach.puzzles.judging import attempt_puzzle
from karibu.coach.reasons import label
from karibu.games.registry import MANIFESTS
from karibu.games.starting import guide
from karibu.server.refusal import Refusal
from karibu.server.schemas.learning import (
    LessonInfo,
    LessonTry,
    Practice,
    PracticeFrame,
    PuzzleInfo,
    PuzzleTry,
    Syllabus,
)


def known_game(game: str) -> str:
    if game not in MANIFESTS:
        raise Refusal(404, "server-no-such-route")
    if not MANIFESTS[game].has("coach"):
        raise Refusal(404, "game-lacks-part", game=game, part="coach")
    return game


def syllabus(game: str) -> Syllabus:
    return Syllabus(
        lessons=[
            LessonInfo(name=name, picture=lesson.picture, steps=[len(scene.steps) for scene in lesson.scenes])
            for name, lesson in lessons(game).items()
        ],
        puzzles=[
            PuzzleInfo.model_validate(puzzle, from_attributes=True) for puzzle in puzzles(game).values()
        ],
    )


def try_lesson(game: str, name: str, tried: LessonTry) -> Practice:
    lesson = lessons(game).get(name)
    if lesson is None or tried.scene >= len(lesson.scenes):
        raise Refusal(404, "learn-no-such-lesson")
    return practice_of(attempt_scene(lesson.scenes[tried.scene], tried.moves, tried.together), tried.since)


def try_puzzle(game: str, id: str, tried: PuzzleTry) -> Practice:
    puzzle = puzzles(game).get(id)
    if puzzle is None:
        raise Refusal(404, "learn-no-such-puzzle")
    return practice_of(attempt_puzzle(puzzle, tried.moves, tried.together), tried.since)


def practice_of(attempt: Attempt, since: int) -> Practice:
    frames = [
        PracticeFrame(move_count=number, guide=guide(frame.view), **vars(frame))
        for number, frame in enumerate(attempt.frames[since:], since)
    ]
    labels = [label(attempt.frames[-1].view, move) for move in attempt.line]
    words = {"label": labels[0] if labels else None, "labels": labels}
    return Practice.model_validate(vars(attempt) | {"frames": frames} | words)
