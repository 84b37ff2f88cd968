"""How hard a puzzle is: how often bots that are weaker than the coach fail at it."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from karibu.bots.levels import Bot, bot
from karibu.coach.lines import play_unopposed
from karibu.coach.puzzles.collection import Puzzle, goal_at
from karibu.coach.puzzles.goal import TooWide
from karibu.coach.puzzles.judging import BUDGET
from karibu.coach.puzzles.proof import Prover, follow, is_open

SOLVERS: list[Callable[[int], Bot]] = [
    partial(bot, "novice"),
    partial(bot, "casual"),
    partial(bot, "strong"),
    partial(bot, "master", iterations=16),
]
TRIES = 6
_MOST_MOVES = 40


def failure_rate(puzzle: Puzzle) -> float:
    solves = partial(_reaches_goal, {}) if puzzle.proved else _finds_solution
    return round(fmean(not solves(puzzle, solver(seed)) for solver in SOLVERS for seed in range(TRIES)), 3)


def _reaches_goal(known: dict[bytes, int], puzzle: Puzzle, solver: Bot) -> bool:
    game = puzzle.opening()
    prover = Prover(goal_at(game), BUDGET, known=known)
    try:
        while is_open(prover, game):
            move = solver.choose(game.view(prover.goal.seat))
            if prover.bound_after(game, move) < 0:
                return False
            game = follow(prover, game, move)[-1]
    except TooWide:
        return False
    return True


def _finds_solution(puzzle: Puzzle, solver: Bot) -> bool:
    """A move that the coach does not weigh, such as a gift, is no failure: the solver goes on."""
    game = puzzle.opening()
    seat, step = game.to_move, 0
    for _ in range(_MOST_MOVES):
        move = solver.choose(game.view(seat))
        if move in puzzle.losses[step]:
            return False
        step += move == puzzle.solution[step]
        if step == len(puzzle.solution):
            return True
        play_unopposed(game, move)
        if game.to_move != seat:
            return False
    return False
