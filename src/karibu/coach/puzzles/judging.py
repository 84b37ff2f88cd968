"""Judges a solver's moves by searching, so that every line that is sure to work is accepted."""

from functools import lru_cache

from karibu.coach.practice import Attempt, spelt
from karibu.coach.puzzles.collection import Puzzle, quest_at
from karibu.coach.puzzles.proof import Prover
from karibu.coach.puzzles.walk import follow, is_open, sound_moves
from karibu.engine.errors import IllegalMove

BUDGET = 40_000
"""Positions for one attempt: several times what the finder allows a puzzle for all of its lines."""


def attempt_puzzle(puzzle: Puzzle, moves: list[str]) -> Attempt:
    """The puzzle after these moves, or after those before the first that could fail."""
    game = puzzle.opening()
    quest = quest_at(game)
    prover = Prover(quest, BUDGET, known=_bounds_of(puzzle.id))
    attempt = Attempt.at(game, quest.seat, quest.task())
    for typed in moves:
        if not is_open(prover, game):
            raise IllegalMove("learn-already-done")
        move = spelt(game, typed)
        bound = prover.bound_after(game, move)
        if bound < 0:
            attempt.mistake = quest.failure(bound)
            break
        attempt.played.append(move)
        games = follow(prover, game, move)
        for shown in games:
            attempt.watch(shown)
        game = games[-1]

    attempt.done = not is_open(prover, game)
    made = len(attempt.played)
    if attempt.played == puzzle.solution[:made]:
        attempt.suggested = puzzle.solution[made : made + 1]
    elif not attempt.done:
        attempt.suggested = [next(sound_moves(prover, game))]
    return attempt


@lru_cache(maxsize=64)
def _bounds_of(puzzle_id: str) -> dict[bytes, int]:
    """What earlier attempts have proved. Each move of a solver is judged with all those before it."""
    return {}
