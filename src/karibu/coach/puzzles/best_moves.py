"""Judges a measured puzzle by the losses that are stored with it, so that no net is asked."""

from karibu.coach.lines import Line
from karibu.coach.practice import Attempt, first_run, in_steps, spelt
from karibu.coach.puzzles.collection import Puzzle
from karibu.coach.reasons import label, percent, reasons
from karibu.coach.shapes import Reason
from karibu.engine.errors import IllegalMove
from karibu.engine.game import Game


def attempt_measured(puzzle: Puzzle, moves: list[str], together: int) -> Attempt:
    """The puzzle after these moves, or after those before the first that is not the best. No rival reacts."""
    game = puzzle.opening()
    assert game.to_move is not None
    attempt = Attempt.at(game, game.to_move, Reason(code="page-puzzle-best-task", values={}))
    for confirmed in in_steps(moves, together):
        made = len(attempt.played)
        if made == len(puzzle.solution):
            raise IllegalMove("learn-already-done")
        # One button's picks may come in any order, and may run on into the plan.
        if sorted(confirmed) != sorted([*puzzle.solution[made:], *puzzle.plan][: len(confirmed)]):
            attempt.mistake, attempt.forgiven = _why_not(puzzle, made, game, confirmed)
        if attempt.mistake:
            break
        for move in puzzle.solution[made : made + len(confirmed)]:
            attempt.play_unopposed(game, move)

    rest = puzzle.solution[len(attempt.played) :]
    attempt.done = not rest
    if rest:
        attempt.line = first_run(iter(rest))
        attempt.suggested = rest[:1]
    else:
        _explain(attempt, puzzle)
    return attempt


def _why_not(puzzle: Puzzle, made: int, game: Game, confirmed: list[str]) -> tuple[Reason | None, bool]:
    """What is wrong with the moves of one button, if more than their spelling, and whether it is forgiven."""
    move = spelt(game, confirmed[0])
    if move == puzzle.solution[made] and len(confirmed) == 1:
        return None, False
    if puzzle.solution[made] in (move, *confirmed):
        return Reason(code="page-learn-too-much", values={}), True
    if move in puzzle.losses[made]:
        return Reason(
            code="page-puzzle-best-loses", values={"loss": percent(puzzle.losses[made][move])}
        ), False
    return Reason(code="page-puzzle-best-not-weighed", values={}), True


def _explain(attempt: Attempt, puzzle: Puzzle) -> None:
    assert puzzle.chance is not None
    line = Line(attempt.frames[0].view)
    for move in [*puzzle.solution, *puzzle.plan]:
        if line.is_open:
            line.play(move)
    runner_up = puzzle.chance - min(puzzle.losses[0].values())
    margin = {"chance": percent(puzzle.chance), "next": percent(max(0, runner_up))}
    attempt.reasons = [Reason(code="page-puzzle-best-margin", values=margin), *reasons(line)]
    labels = [label(before.view, move) for before, move in zip(line.snapshots, line.moves, strict=False)]
    attempt.plan = labels[len(puzzle.solution) :]
