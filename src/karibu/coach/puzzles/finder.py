"""Finds endings with a way to their goal that no hidden card can spoil."""

from collections.abc import Callable
from math import log2

from karibu.coach.puzzles.collection import Puzzle, goal_at, goal_type, id_of
from karibu.coach.puzzles.goal import TooWide
from karibu.coach.puzzles.proof import Prover, every_line, follow, is_open, sound_moves
from karibu.coach.puzzles.selfplay import decisions
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import from_position

_FIRST_LOOK = 400
_BUDGET = 5_000
_FEWEST_MOVES = 3
_FEWEST_BITS = 3.5


def search(name: str, seeds: range, progress: Callable[[float], None]) -> tuple[int, list[Puzzle]]:
    """How many positions were searched in a game for each seed, and the first puzzle of each that has one."""
    searched, found = 0, []
    is_candidate = goal_type(name).is_candidate
    for done, seed in enumerate(seeds):
        progress(done / len(seeds))
        for state in filter(is_candidate, decisions(name, seed)):
            searched += 1
            if puzzle := proved(RULEBOOKS[name].position(state)):
                found.append(puzzle)
                break
    return searched, found


def proved(position: Json) -> Puzzle | None:
    """The position as a puzzle, if its goal is certain but not obvious, and every line can be judged."""
    game = from_position(position, seed=0)
    goal = goal_at(game)
    try:
        if not Prover(goal, _FIRST_LOOK).holds(game):
            return None
        if goal.easy_margin is not None and Prover(goal, _BUDGET, goal.easy_margin).holds(game):
            return None
        prover = Prover(goal, _BUDGET)
        # Going through them all shows that whatever a solver tries can be judged within the budget.
        solutions = [line for line, reached in every_line(prover, game) if not is_open(prover, reached)]
        solution, bits = solutions[0], _bits(Prover(goal, _BUDGET), game, solutions[0])
    except TooWide:
        return None
    if len(solution) < _FEWEST_MOVES or bits < _FEWEST_BITS:
        return None
    return Puzzle(id_of(position), goal.name, 0, sorted(goal.themes(solution)), solution, position)


def _bits(prover: Prover, game: Game, line: list[str]) -> float:
    """How unlikely a guess is: at 3, one in 8 stays on course at every move of the line."""
    bits = 0.0
    for move in line:
        options = prover.goal.options(game.view(prover.goal.seat))
        bits += log2(len(options) / len(list(sound_moves(prover, game))))
        game = follow(prover, game, move)[-1]
    return bits
