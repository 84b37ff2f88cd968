"""Finds puzzles in games between the bots that go by rules of thumb, so that no trained weights matter."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import log2

from karibu.bots.registry import bots_for
from karibu.coach.puzzles.collection import Puzzle, goal_at, goal_type
from karibu.coach.puzzles.goal import TooWide
from karibu.coach.puzzles.proof import Prover, every_line, follow, is_open, sound_moves
from karibu.engine.chance import Chance
from karibu.engine.game import Game
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves
from karibu.engine.state import NOBODY, Json
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import from_position

GRADES = 3
_LEVEL = "casual"
_FIRST_LOOK = 400
_BUDGET = 5_000
_FEWEST_MOVES = 3
_FEWEST_BITS = 3.5
_MOST_MOVES_IN_A_GAME = 5_000


@dataclass(frozen=True)
class Find:
    """`bits` is how unlikely a guess is: at 3, one in 8 stays on course at every move of the solution."""

    puzzle: Puzzle
    bits: float


def search(name: str, seeds: range, progress: Callable[[float], None]) -> tuple[int, list[Find]]:
    """How many positions were searched in a game for each seed, and the first puzzle of each that has one."""
    searched, finds = 0, []
    for done, seed in enumerate(seeds):
        progress(done / len(seeds))
        for position in positions_to_search(name, seed):
            searched += 1
            if find := proved(position):
                finds.append(find)
                break
    return searched, finds


def positions_to_search(name: str, seed: int) -> Iterator[Json]:
    """The decisions of one game of self-play that might be puzzles."""
    rulebook, chance, moves = RULEBOOKS[name], Chance(seeded(seed), None), Moves()
    is_candidate, policy = goal_type(name).is_candidate, bots_for(name).policy(_LEVEL)
    seats = range(min(3, rulebook.default_players), rulebook.default_players + 1)
    state = rulebook.set_up(rulebook.values.read(None), seats[seed % len(seats)], chance)
    for _ in range(_MOST_MOVES_IN_A_GAME):
        if state.to_move == NOBODY:
            return
        if is_candidate(state):
            yield rulebook.position(state)
        moves.clear()
        rulebook.list_moves(state, moves)
        rulebook.apply(state, policy.choose(state, moves, chance))


def proved(position: Json) -> Find | None:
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
    digest = hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()
    themes = sorted(goal.themes(solution))
    return Find(Puzzle(digest[:8], goal.name, 0, themes, solution, position), bits)


def varied(finds: list[Find], count: int) -> list[Puzzle]:
    """Those whose ideas repeat least, graded, and in order of difficulty."""
    left, kept = list(finds), list[Find]()
    used: Counter[object] = Counter()

    def marks(find: Find) -> list[object]:
        return [*find.puzzle.themes, (find.puzzle.goal, *find.puzzle.themes)]

    def staleness(find: Find) -> tuple[int, float, float]:
        *themes, whole = marks(find)
        goal = sum(other.puzzle.goal == find.puzzle.goal for other in kept)
        return used[whole], sum(used[theme] for theme in themes) / max(len(themes), 1) + goal / 4, -find.bits

    while left and len(kept) < count:
        kept.append(min(left, key=staleness))
        left.remove(kept[-1])
        used.update(marks(kept[-1]))
    kept.sort(key=lambda find: find.bits)
    return [replace(find.puzzle, grade=1 + GRADES * place // len(kept)) for place, find in enumerate(kept)]


def _bits(prover: Prover, game: Game, line: list[str]) -> float:
    bits = 0.0
    for move in line:
        options = prover.goal.options(game.view(prover.goal.seat))
        bits += log2(len(options) / len(list(sound_moves(prover, game))))
        game = follow(prover, game, move)[-1]
    return bits
