"""Explains one move: the rest of its turn, and the facts that speak for it."""

from karibu.bots.search.tree import Branch, Node
from karibu.coach.analyst import Analyst
from karibu.coach.lines import Line
from karibu.coach.reasons import label, reasons
from karibu.coach.shapes import Advice
from karibu.engine.moves import Move
from karibu.engine.state import Json

_LONGEST_PLAN = 30
_PLANNING_ITERATIONS = 60
# A node with fewer visits knows less than a fresh search would.
_TRUSTED_VISITS = 20


def planned(analyst: Analyst, view: Json, branch: Branch, chance: float) -> Advice:
    """One of the search's options, with the turn that the search had in mind."""
    line, state = Line(view), analyst.imagine(view)
    while True:
        line.play(analyst.move_text(state, branch.option))
        if not line.is_open or len(line.moves) > _LONGEST_PLAN:
            return _advice(line, chance)
        state = analyst.imagine(line.sights[-1].view)
        options = analyst.options(state)
        if len(options) == 1:
            # The search goes through a forced move without a node, so what follows still hangs on `branch`.
            forced = Branch(options[0], 0.0, 0.0)
            forced.children, branch = branch.children, forced
        else:
            branch = (_child_with(branch, options) or analyst.search(state, _PLANNING_ITERATIONS)).best()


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


def _advice(line: Line, chance: float) -> Advice:
    game = line.sights[0].view["game"]
    return {
        "move": line.moves[0],
        "chance": round(chance, 3),
        "plan": line.moves[1:],
        "labels": [label(game, move) for move in line.moves],
        "reasons": reasons(line),
    }
