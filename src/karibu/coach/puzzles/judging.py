"""Judges a solver's moves by searching, so that every line that is sure to work is accepted."""

from collections.abc import Iterator
from functools import lru_cache

from karibu.coach.practice import Attempt, first_run, in_steps, spelt
from karibu.coach.puzzles.best_moves import attempt_measured
from karibu.coach.puzzles.collection import Puzzle, goal_at
from karibu.coach.puzzles.proof import Prover, follow, is_open, sound_moves
from karibu.engine.errors import IllegalMove
from karibu.engine.game import Game

BUDGET = 40_000
"""Positions for one attempt: several times what the finder allows a puzzle for all of its lines."""


def attempt_puzzle(puzzle: Puzzle, moves: list[str], together: int = 1) -> Attempt:
    """The puzzle after these moves, or after those before the first that could fail.

    The last `together` moves are judged as one, and played all or not at all.
    """
    if not puzzle.proved:
        return attempt_measured(puzzle, moves, together)
    game = puzzle.opening()
    goal = goal_at(game)
    prover = Prover(goal, BUDGET, known=_bounds_of(puzzle.id))
    attempt = Attempt.at(game, goal.seat, goal.task())
    for confirmed in in_steps(moves, together):
        made, games, bound = _tried(prover, game, confirmed)
        if bound < 0:
            attempt.mistake = goal.failure(bound)
            break
        attempt.played += made
        for shown in games:
            attempt.watch(shown)
        game = games[-1]

    attempt.done = not is_open(prover, game)
    if not attempt.done:
        count = len(attempt.played)
        solution = puzzle.solution[count:] if attempt.played == puzzle.solution[:count] else []
        attempt.line = first_run(iter(solution) if solution else _sound_line(prover, game))
        attempt.suggested = attempt.line[:1]
    return attempt


def _tried(prover: Prover, game: Game, moves: list[str]) -> tuple[list[str], list[Game], int]:
    """The moves as the game spells them, the games that they lead through, and the bound after the last."""
    made: list[str] = []
    games: list[Game] = []
    bound = 0
    for typed in moves:
        if bound < 0 and typed not in game.legal_moves():
            break
        if not is_open(prover, game):
            raise IllegalMove("learn-already-done")
        made.append(spelt(game, typed))
        bound = prover.bound_after(game, made[-1])
        # All that could follow a last move that fails would be a waste of the budget.
        if bound >= 0 or len(made) < len(moves):
            games += follow(prover, game, made[-1])
            game = games[-1]
    return made, games, bound


def _sound_line(prover: Prover, game: Game) -> Iterator[str]:
    while is_open(prover, game):
        move = next(sound_moves(prover, game))
        yield move
        game = follow(prover, game, move)[-1]


@lru_cache(maxsize=64)
def _bounds_of(puzzle_id: str) -> dict[bytes, int]:
    """What earlier attempts have proved. Each move of a solver is judged with all those before it."""
    return {}
