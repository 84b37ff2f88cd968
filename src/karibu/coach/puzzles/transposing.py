"""Checks that a measured puzzle's other moves are worse, and not just the same moves in another order."""

from karibu.coach.analyst import Analyst
from karibu.coach.decisions import LEAST_MISTAKE
from karibu.coach.lines import Line
from karibu.coach.puzzles.collection import Puzzle
from karibu.engine.state import Json

_DEALS = range(36)
_ITERATIONS_IN_A_DEAL = 6


def has_one_order(puzzle: Puzzle) -> bool:
    """A playout after another move may never come to the best one, and so makes that move look too bad."""
    game = puzzle.opening()
    analyst, line = Analyst(game.name, game.players), Line(game.view(game.to_move))

    def chance(view: Json, move: str) -> float:
        return analyst.chance_after(analyst.deal(view), move, _DEALS, _ITERATIONS_IN_A_DEAL)

    for best, losses in zip(puzzle.solution, puzzle.losses, strict=True):
        view = line.snapshots[-1].view
        delays = [later for other in losses if (later := _still_legal_after(view, other, best))]
        if delays:
            least = chance(view, best) - LEAST_MISTAKE
            if any(chance(later, best) > least for later in delays):
                return False
        line.play(best)
    return True


def _still_legal_after(view: Json, other: str, best: str) -> Json | None:
    line = Line(view)
    line.play(other)
    return (
        line.snapshots[-1].view if line.is_open and best in line.snapshots[-1].view["legal_moves"] else None
    )
