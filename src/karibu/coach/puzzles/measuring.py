"""Finds decisions at which a review would call every move but one a mistake."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from karibu.bots.levels import bot
from karibu.bots.search.tree import Branch
from karibu.coach.analyst import Analyst
from karibu.coach.decisions import compare
from karibu.coach.hints import HINT_ITERATIONS, hint, planned
from karibu.coach.lines import Line
from karibu.coach.puzzles.collection import BEST, Puzzle, goal_type, id_of
from karibu.coach.puzzles.selfplay import decisions
from karibu.engine.state import Json, State
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import from_position

_LEADS_AT_A_GLANCE = {0: 0.015, 32: 0.045, 128: 0.05}
_LEAD_IN_THE_SEARCH = 0.055
# A move that the search puts further behind than this is not tried again on fresh deals.
_OUT_OF_THE_RUNNING = 0.2
_MOST_IN_THE_RUNNING = 8
# In a game that is as good as lost, a move's chance rests on the rivals' blunders.
_LEAST_CHANCE = 0.2
_FEWEST_LEGAL_MOVES = 3
_MOST_STEPS = 5
_WEAK_BOTS = ("casual", "novice", "novice", "novice")


@dataclass(frozen=True)
class _Step:
    """A move that is clearly best, and what each other option loses."""

    move: str
    branch: Branch
    chance: float
    losses: dict[str, float]


def search(
    name: str, seeds: range, progress: Callable[[float], None], most_of_an_idea: int
) -> tuple[int, list[Puzzle]]:
    """How many decisions were searched in a game for each seed, and the puzzles among them.

    A turn gives one puzzle at most, and a game gives one for each idea.
    """
    rulebook, goal = RULEBOOKS[name], goal_type(name)
    analysts = {
        players: Analyst(name, players) for players in range(rulebook.min_players, rulebook.max_players + 1)
    }
    searched, found, ideas = 0, list[Puzzle](), Counter[str]()
    for done, seed in enumerate(seeds):
        progress(done / len(seeds))
        unwanted = {idea for idea, count in ideas.items() if count >= most_of_an_idea}
        spent_turn = None
        for state in decisions(name, seed):
            searched += 1
            analyst = analysts[rulebook.players_of(state)]
            if (move := _stands_out(analyst, state)) is None:
                continue
            position = rulebook.position(state)
            view = from_position(position, seed=0).view(state.to_move)
            if position["active"] == spent_turn or goal.idea(view, [move]) in unwanted:
                continue
            spent_turn = None
            if _may_be_missed(view, move) and (puzzle := measured(analyst, position)):
                idea, spent_turn = goal.idea(view, puzzle.solution[:1]), position["active"]
                ideas[idea] += 1
                unwanted.add(idea)
                found.append(puzzle)
    return searched, found


def still_holds(puzzle: Puzzle) -> bool:
    """Whether a hint gives the same first move, which it may not once the net has changed."""
    if puzzle.goal != BEST:
        return True
    game = from_position(puzzle.position, seed=0)
    return hint(game.view(game.to_move))["moves"][0]["move"] == puzzle.solution[0]


def _stands_out(analyst: Analyst, state: State) -> str | None:
    """The best move, if it leads by enough in ever longer glances. Most decisions cost only the first."""
    for iterations, lead in _LEADS_AT_A_GLANCE.items():
        ranked = _ranked(analyst, state, iterations)
        if _lead(ranked) < lead:
            return None
    return next(iter(ranked))


def measured(analyst: Analyst, position: Json) -> Puzzle | None:
    """The position as a puzzle, which goes on for as long as the turn has one clearly best move."""
    game = from_position(position, seed=0)
    line, goal = Line(game.view(game.to_move)), goal_type(game.name)
    steps: list[_Step] = []
    while line.is_open and len(steps) < _MOST_STEPS and goal.is_one_press(line.snapshots[-1].view):
        step = _clearly_best(analyst, line.snapshots[-1].view)
        if step is None:
            break
        steps.append(step)
        line.play(step.move)
    # To end the turn after the idea is played out, or to make a forced move, is no part of the riddle.
    while steps and (not steps[-1].losses or (steps[1:] and analyst.rulebook.ends_turn(steps[-1].move))):
        steps.pop()
    if not steps or steps[0].chance < _LEAST_CHANCE:
        return None
    solution, last = [step.move for step in steps], steps[-1]
    foreseen = max(map(len, position["known"].get("deck", [[]])))
    return Puzzle(
        id=id_of(position),
        goal=BEST,
        grade=0,
        themes=[],
        solution=solution,
        # The solver cannot know the order of the rest, so it need not be stored.
        position=position | {"deck": position["deck"][:foreseen]},
        chance=round(steps[0].chance, 3),
        losses=[step.losses for step in steps],
        plan=planned(analyst, line.snapshots[len(steps) - 1].view, last.branch, last.chance)["plan"],
    )


def _clearly_best(analyst: Analyst, view: Json) -> _Step | None:
    state = analyst.deal(view)
    # Planning an earlier puzzle has set a limit.
    analyst.allow(math.inf)
    ranked = _ranked(analyst, state, HINT_ITERATIONS)
    (move, (branch, chance)), *others = ranked.items()
    if len(view["legal_moves"]) == 1:
        return _Step(move, branch, chance, {})
    verb = move.partition(" ")[0]
    # Of a bid or a gift, the search weighs one amount, which says nothing against the next.
    unweighed = any(legal not in ranked and legal.partition(" ")[0] == verb for legal in view["legal_moves"])
    losses = {other: chance - its_chance for other, (_, its_chance) in others}
    running = [other for other, loss in losses.items() if loss < _OUT_OF_THE_RUNNING] or list(losses)[:1]
    if unweighed or _lead(ranked) < _LEAD_IN_THE_SEARCH or len(running) > _MOST_IN_THE_RUNNING:
        return None
    for other in running:
        trial = compare(analyst, view, other)
        if not trial or not trial.is_mistake or analyst.move_text(state, trial.better.option) != move:
            return None
        losses[other] = trial.loss
        if other == running[0]:
            chance = trial.better_chance
    return _Step(move, branch, chance, {other: round(min(loss, chance), 3) for other, loss in losses.items()})


def _ranked(analyst: Analyst, state: State, iterations: int) -> dict[str, tuple[Branch, float]]:
    """The search's moves with their chances, best first."""
    branches = sorted(analyst.full_search(state, iterations).branches, key=lambda branch: -branch.value)
    return {
        analyst.move_text(state, branch.option): (branch, analyst.curve.chance(branch.value))
        for branch in branches
    }


def _lead(ranked: dict[str, tuple[Branch, float]]) -> float:
    best, *others = (chance for _, chance in ranked.values())
    return best - others[0] if others else 0


def _may_be_missed(view: Json, move: str) -> bool:
    if len(view["legal_moves"]) < _FEWEST_LEGAL_MOVES:
        return False
    return any(bot(level, seed).choose(view) != move for seed, level in enumerate(_WEAK_BOTS))
