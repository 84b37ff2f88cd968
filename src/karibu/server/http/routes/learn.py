"""Lessons, puzzles and my progress."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request

from karibu.server.cost import in_thread
from karibu.server.http.dependencies import costly, errors, services_of
from karibu.server.schemas.learning import LessonTry, Owner, Practice, Progress, PuzzleTry, Syllabus
from karibu.server.services import learning
from karibu.server.services.progress import progress

router = APIRouter(prefix="/api/learn/{game}", tags=["learning"], responses=errors(404))


async def _game(game: Annotated[str, Path(examples=["jambo"])]) -> str:
    return learning.known_game(game)


GameName = Annotated[str, Depends(_game)]


@router.get("")
async def list_lessons_and_puzzles(game: GameName) -> Syllabus:
    """A game's lessons in order, and its puzzles, the easiest first."""
    return await in_thread(learning.syllabus, game)


@router.post("/lessons/{name}")
async def try_lesson(game: GameName, name: str, body: LessonTry) -> Practice:
    """A scene of a lesson after my moves. A wrong move is explained, and not played."""
    return await in_thread(learning.try_lesson, game, name, body)


@router.post("/puzzles/{puzzle}", dependencies=[Depends(costly)])
async def try_puzzle(game: GameName, puzzle: str, body: PuzzleTry) -> Practice:
    """A puzzle after my moves. A move is played if it is the best, or leaves a proved goal certain."""
    return await in_thread(learning.try_puzzle, game, puzzle, body)


@router.post("/progress", dependencies=[Depends(costly)])
async def my_progress(request: Request, game: GameName, body: Owner) -> Progress:
    """My results in unassisted games against bots, by level, and the level to try next."""
    return await progress(services_of(request).store, game, body.owner_keys)
