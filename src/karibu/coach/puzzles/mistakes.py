"""Sets a review's mistake as a puzzle. Any way on that the coach finds about as good as its own solves it."""

from collections import Counter

from karibu.coach.analyst import Analyst
from karibu.coach.decisions import LEAST_MISTAKE
from karibu.coach.lines import Line
from karibu.coach.practice import Attempt, first_run, in_steps, spelt
from karibu.coach.reasons import percent
from karibu.coach.shapes import Mistake, Reason
from karibu.engine.errors import IllegalMove
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import from_view

_AS_GOOD = LEAST_MISTAKE / 2
_DEALS = range(48)
_ITERATIONS_IN_A_DEAL = 6
_POINTING_ITERATIONS = 200
_WORK_A_MOVE = 2_000_000


def attempt_mistake(view: Json, mistake: Mistake, moves: list[str], together: int = 1) -> Attempt:
    """`view` is what the seat saw before its mistake. Only the last button's moves are judged.

    A harmless move after which the mistake can still be made is played, and the puzzle goes on.
    """
    game, line = from_view(view, seed=0), Line(view)
    attempt = Attempt.at(game, view["seat"], Reason(code="page-mistake-task", values={}))
    *earlier, last = in_steps(moves, together) or [[]]
    for [move] in earlier:
        attempt.play_unopposed(game, _extended(line, game, move))
    if last:
        _judge(attempt, game, line, mistake, last)
    if not attempt.done:
        attempt.line = _pointed_out(attempt, game, mistake)
        attempt.suggested = attempt.line[:1]
    return attempt


def shown_cost(mistake: Mistake) -> int:
    """In points, as its review shows it: the difference between the two rounded chances."""
    return percent(mistake["better"]["chance"]) - percent(mistake["played"]["chance"])


def _judge(attempt: Attempt, game: Game, line: Line, mistake: Mistake, confirmed: list[str]) -> None:
    better, blunder = mistake["better"], mistake["played"]["move"]
    trial = Attempt.at(game, attempt.seat, attempt.task)
    ahead = game.copy()
    for move in confirmed:
        trial.play_unopposed(ahead, _extended(line, ahead, move))
    made, is_first = trial.played, not attempt.played
    is_coachs = (
        is_first and better["move"] in made and Counter(made) <= Counter([better["move"], *better["plan"]])
    )
    if is_first and made == [blunder]:
        attempt.mistake = Reason(code="page-mistake-again", values={"loss": shown_cost(mistake)})
        return
    if not is_coachs and (loss := _loss(line, better["move"])) >= _AS_GOOD:
        attempt.mistake = Reason(code="page-puzzle-best-loses", values={"loss": percent(loss)})
        return
    for move in made:
        attempt.play_unopposed(game, move)
    attempt.done = is_coachs or not line.is_open or blunder not in game.legal_moves()
    if is_coachs:
        attempt.reasons = [Reason(code="page-mistake-found", values={}), *better["reasons"]]
        attempt.plan = better["labels"][len(made) :]
    elif attempt.done:
        attempt.reasons = [Reason(code="page-mistake-as-good", values={})]
        attempt.plan = better["labels"]


def _extended(line: Line, game: Game, typed: str) -> str:
    if not line.is_open:
        raise IllegalMove("learn-already-done")
    move = spelt(game, typed)
    line.play(move)
    return move


def _loss(line: Line, better: str) -> float:
    """What the line loses against the better move from its start, on the same deals."""
    start, before_last = line.snapshots[0].view, line.snapshots[len(line.moves) - 1].view
    analyst = Analyst(start["game"], len(start["players"]), view=start)

    def chance(view: Json, move: str) -> float:
        analyst.allow(_WORK_A_MOVE)
        return analyst.chance_after(analyst.deal(view), move, _DEALS, _ITERATIONS_IN_A_DEAL)

    return chance(start, better) - chance(before_last, line.moves[-1])


def _pointed_out(attempt: Attempt, game: Game, mistake: Mistake) -> list[str]:
    if not attempt.played:
        return first_run(iter([mistake["better"]["move"], *mistake["better"]["plan"]]))
    analyst = Analyst(game.name, game.players, view=game.view(None))
    state = analyst.deal(attempt.frames[-1].view)
    return [analyst.move_text(state, analyst.search(state, _POINTING_ITERATIONS).best().option)]
