"""The best moves for the seat to move, from its view alone, each with its plan and its reasons."""

import math

from karibu.bots.levels import check_budget
from karibu.bots.search.tree import Branch, Node
from karibu.coach.analyst import Analyst
from karibu.coach.lines import Line
from karibu.coach.reasons import label, reasons
from karibu.coach.registry import coach_for
from karibu.coach.shapes import Advice, Hint
from karibu.engine.errors import InvalidInput
from karibu.engine.moves import Move
from karibu.engine.state import Json
from karibu.games.starting import from_view

HINT_ITERATIONS = 800
_MOST_MOVES = 3
_DEALS = range(200)
_LEAST_DOUBT = 0.001
_LONGEST_PLAN = 30
_PLANNING_ITERATIONS = 60
# A node with fewer visits knows less than a fresh search would.
_TRUSTED_VISITS = 20
# For one move's playouts, and again for its plan.
_WORK_A_MOVE = 1_000_000
# Of a time limit, the search takes this share. The playouts take half of the rest, and the plans half.
_SEARCHING_SHARE = 0.6


def hint(view: Json) -> Hint:
    """Up to three moves, best first. The same view always gets the same hint."""
    return _ranked(view, _MOST_MOVES, HINT_ITERATIONS, math.inf)


def analyse(view: Json, seconds: float | None = None, iterations: int | None = None) -> Hint:
    """Every sensible move, best first. Unless `seconds` is given, the same view gets the same answer."""
    check_budget(seconds, iterations)
    if seconds is None:
        return _ranked(view, None, iterations or HINT_ITERATIONS, math.inf)
    return _ranked(view, None, 1 << 60, seconds)


def _ranked(view: Json, most: int | None, iterations: int, seconds: float) -> Hint:
    if not isinstance(view, dict) or "legal_moves" not in view:
        raise InvalidInput("not-a-view")
    if not view["legal_moves"]:
        raise InvalidInput("nothing-to-choose")
    game = from_view(view, seed=0)
    seat = game.to_move
    if seat is None or view.get("seat") != seat:
        raise InvalidInput("nothing-to-choose")
    analyst = Analyst(game.name, game.players, view=view)
    state = analyst.deal(view)
    analyst.allow(math.inf, _SEARCHING_SHARE * seconds)
    best = sorted(analyst.full_search(state, iterations).branches, key=lambda branch: -branch.value)[:most]
    seconds_a_move = (1 - _SEARCHING_SHARE) * seconds / (2 * len(best))

    def chance(branch: Branch) -> float:
        # With nothing to choose there was no search, and the value rests on a single deal.
        if len(best) > 1 and not analyst.evaluator.is_better_played_out(state):
            return analyst.curve.chance(branch.value)
        analyst.allow(_WORK_A_MOVE, seconds_a_move)
        return analyst.chance_after(state, branch.option, _DEALS, 2)

    ranked = sorted(((branch, chance(branch)) for branch in best), key=lambda pair: -pair[1])
    moves = [planned(analyst, view, *pair, seconds_a_move) for pair in ranked]
    return {"seat": seat, "moves": sorted(moves, key=lambda advice: -advice["chance"])}


def planned(analyst: Analyst, view: Json, branch: Branch, chance: float, seconds: float = math.inf) -> Advice:
    """One of the search's options, with as much of its turn as the work allowed for a move can plan."""
    line, state = Line(view), analyst.deal(view)
    analyst.allow(_WORK_A_MOVE, seconds)
    while True:
        line.play(analyst.move_text(state, branch.option))
        if line.moves[-1] != (rest := analyst.notation(state).text(branch.option)):
            line.play(rest)
        if not line.is_open or len(line.moves) > _LONGEST_PLAN:
            return _advice(line, chance)
        state = analyst.deal(line.snapshots[-1].view)
        options = analyst.options(state)
        if len(options) == 1:
            # The search goes through a forced move without a node, so what follows still hangs on `branch`.
            forced = Branch(options[0], 0.0, 0.0)
            forced.children, branch = branch.children, forced
        elif (child := _child_with(branch, options)) and not analyst.evaluator.may_dawdle(state, child.value):
            branch = child.best()
        elif analyst.is_spent:
            return _advice(line, chance)
        else:
            branch = analyst.search(state, _PLANNING_ITERATIONS).best()


def unplanned(view: Json, move: str, chance: float) -> Advice:
    """Any legal move, on its own."""
    line = Line(view)
    line.play(move)
    return _advice(line, chance)


def _child_with(branch: Branch, options: list[Move]) -> Node | None:
    fitting = [
        node
        for node in (branch.children or {}).values()
        if node.visits >= _TRUSTED_VISITS and [each.option for each in node.branches] == options
    ]
    return max(fitting, key=lambda node: node.visits, default=None)


def _stated_chance(line: Line, estimate: float) -> float:
    """Playouts that all agree prove nothing, so only the engine may call a result certain."""
    won = coach_for(line.snapshots[0].view["game"]).sure_result(line)
    # A plan that loses is not the only way to go on from its first move.
    if won or (won is False and len(line.moves) == 1):
        return float(won)
    return round(min(max(estimate, _LEAST_DOUBT), 1 - _LEAST_DOUBT), 3)


def _advice(line: Line, chance: float) -> Advice:
    return {
        "move": line.moves[0],
        "chance": _stated_chance(line, chance),
        "plan": line.moves[1:],
        "labels": [
            label(before.view, move) for before, move in zip(line.snapshots, line.moves, strict=False)
        ],
        "reasons": reasons(line),
    }
