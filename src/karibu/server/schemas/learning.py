"""What the page sends and is sent about lessons, puzzles and progress."""

from pydantic import Field

from karibu.coach.shapes import Reason
from karibu.server.schemas.answers import Answer, Json
from karibu.server.schemas.requests import Count, OwnerKey, Request, Word

MOST_MOVES = 100
MOST_KEYS = 8


class PuzzleTry(Request):
    moves: list[Word] = Field([], max_length=MOST_MOVES)
    """All of my moves so far. Nothing is stored between requests."""
    together: int = Field(1, ge=1, le=MOST_MOVES)
    """How many of the last moves were confirmed with one button. They are played all or not at all."""
    since: Count = 0
    """How many frames I have already."""


class LessonTry(PuzzleTry):
    scene: Count = 0


class Owner(Request):
    owner_keys: list[OwnerKey] = Field(min_length=1, max_length=MOST_KEYS)


class LessonInfo(Answer):
    name: str
    picture: str
    steps: list[int]
    """How many each scene has."""


class PuzzleInfo(Answer):
    id: str
    goal: str
    grade: int
    idea: str
    proved: bool
    """If not, its solution is the best by the coach's measure."""
    retired: bool
    """It repeats another, and is kept only for those who have met it."""


class MistakeInfo(Answer):
    table: str
    at: int
    turn: int
    loss: float
    played: Reason
    ended_at: float


class Mistakes(Answer):
    mistakes: list[MistakeInfo]


class Syllabus(Answer):
    lessons: list[LessonInfo]
    puzzles: list[PuzzleInfo]


class PracticeFrame(Answer):
    move_count: int
    mover: int | None
    events: list[Json]
    view: Json
    guide: Json


class Practice(Answer):
    seat: int
    frames: list[PracticeFrame]
    played: list[str]
    """The moves that were accepted."""
    mistake: Reason | None
    """Why the next one was not."""
    forgiven: bool
    """That move was beside the point, rather than wrong."""
    task: Reason
    suggested: list[str]
    label: Reason | None
    """The first of `suggested`, in words."""
    line: list[str]
    """The first of `suggested`, and the moves with the same verb that should follow it."""
    labels: list[Reason]
    """Those, in words."""
    quiz: bool
    """Whether `suggested` is to be shown only on request."""
    step: int
    done: bool
    reasons: list[Reason]
    """Once a measured puzzle or a mistake is done, what speaks for the solution."""
    plan: list[Reason]
    """The coach's moves that go with those reasons, in words."""


class LevelResults(Answer):
    level: str
    played: int
    won: int
    latest: list[bool]
    """Whether each of the last few was won, the latest first."""


class Progress(Answer):
    levels: list[LevelResults]
    next_level: str
