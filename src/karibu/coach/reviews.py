"""Goes over a game: its chances from turn to turn, each seat's mistakes, and how much was luck."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, TypeVar

from karibu.coach.analyst import Analyst
from karibu.coach.decisions import SUSPECT_LOSS, Comparison, Estimate, compare, estimate
from karibu.coach.hints import planned, unplanned
from karibu.coach.luck import OTHER_OUTCOMES, luck_of
from karibu.coach.shapes import COACH_VERSION, REVIEW_FORMAT, Mistake, Moment, Reason, Review, Verdict
from karibu.coach.story import Outcome, resignation, turning_point
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.engine.steps import past_steps
from karibu.games.registry import rulebook_named

MOST_MOVES = 3000
MOST_WORK = 300_000_000
OUTLOOK_SAMPLES = 24
_MOST_MISTAKES = 5
# A game with more of these than this shares out the same effort among them, so that none takes much longer.
_USUAL_TURNS = 100
_USUAL_DECISIONS = 300
_USUAL_SUSPECTS = 30
_USUAL_DRAWS = 150

_Item = TypeVar("_Item")
Progress = Callable[[float], None]


@dataclass
class _Decision:
    at: int
    seat: int
    move: str
    view: Json
    estimate: Estimate
    comparison: Comparison | None = None

    @property
    def loss(self) -> float:
        """Nothing, unless it stands out from the noise."""
        return self.comparison.loss if self.comparison and self.comparison.is_clear else 0

    @property
    def is_sound(self) -> bool:
        return not self.comparison or self.comparison.loss < SUSPECT_LOSS


class _Change(NamedTuple):
    """What the move after `at` others added to one seat's chance, and so took from the others'."""

    at: int
    seat: int
    gain: float
    by_chance: bool


def review(
    game: Game,
    seats: Sequence[int] | None = None,
    progress: Progress | None = None,
    outcome: Outcome | None = None,
) -> Review:
    """With a verdict on each of `seats`, or on all. `progress` is told the share that is done.

    `outcome` overrules the game's own result, or ends a game that has none.
    """
    wanted = range(game.players) if seats is None else seats
    judged = sorted({bounded(seat, "seat", 0, game.players - 1) for seat in wanted})
    if game.move_count > MOST_MOVES:
        raise InvalidInput("review-too-long", most=MOST_MOVES)
    analyst = Analyst(game.name, game.players, view=game.view(None))
    analyst.allow(MOST_WORK)

    def report(share: float) -> None:
        if analyst.is_spent:
            raise InvalidInput("review-too-much-work")
        if progress:
            progress(share)

    choices, turns = _walk(game)

    samples = max(1, round(OUTLOOK_SAMPLES * _effort(turns, _USUAL_TURNS)))
    moments = [_moment(analyst, game.at(at), samples) for at in _reporting(turns, report, 0, 0.25)]
    changes = list(_luck(analyst, game, report))
    decisions = [
        _Decision(at, seat, move, view, estimate(analyst, view, move, _effort(choices, _USUAL_DECISIONS)))
        for at, seat, move, view in _reporting(choices, report, 0.3, 0.55)
    ]
    suspects = [decision for decision in decisions if decision.estimate.loss >= SUSPECT_LOSS]
    suspects.sort(key=lambda decision: (decision.seat not in judged, -decision.estimate.loss))
    for rank, decision in enumerate(_reporting(suspects, report, 0.55, 0.99)):
        effort = 1 if rank < _USUAL_SUSPECTS else _effort(suspects, _USUAL_SUSPECTS)
        decision.comparison = compare(analyst, decision.view, decision.move, effort)

    report(0.99)
    changes += [_Change(each.at, each.seat, -each.loss, False) for each in decisions if each.loss]
    if outcome and game.result:
        moments[-1] = _ended(game, outcome.winners)
    verdicts = [_verdict(analyst, game, seat, decisions, changes, moments, outcome) for seat in judged]
    if progress:
        progress(1)
    return {
        "format": REVIEW_FORMAT,
        "coach": COACH_VERSION,
        "game": game.name,
        "moments": moments,
        "verdicts": verdicts,
    }


def _walk(game: Game) -> tuple[list[tuple[int, int, str, Json]], list[int]]:
    """The unforced decisions, and the move counts at which a turn starts or the record stops."""
    decisions, turns = [], {0, game.move_count}
    for at, (seat, move) in enumerate(game.history()):
        view = game.at(at).view(seat)
        # A full purse has a move for each coin, which is too much to keep for every decision.
        if len(view.pop("legal_moves")) > 1:
            decisions.append((at, seat, move, view))
        if rulebook_named(game.name).ends_turn(move):
            turns.add(at + 1)
    return decisions, sorted(turns)


def _effort(work: Sequence[object], usual: int) -> float:
    return min(1, usual / len(work))


def _reporting(items: Sequence[_Item], report: Progress, start: float, end: float) -> Iterator[_Item]:
    for done, item in enumerate(items):
        report(start + (end - start) * done / len(items))
        yield item


def _moment(analyst: Analyst, game: Game, samples: int) -> Moment:
    if game.result:
        return _ended(game, game.result.winners)
    # A few playouts that agree prove nothing.
    chances = [min(max(chance, 0.01), 0.99) for chance in analyst.outlook(game.position(), samples)]
    return {"at": game.move_count, "chances": [round(chance, 3) for chance in chances]}


def _ended(game: Game, winners: Sequence[int]) -> Moment:
    chances = [round(1 / len(winners), 3) if seat in winners else 0.0 for seat in range(game.players)]
    return {"at": game.move_count, "chances": chances}


def _luck(analyst: Analyst, game: Game, report: Progress) -> Iterator[_Change]:
    draws = [step for step in past_steps(game) if step.revealing]
    for step in _reporting(draws, report, 0.25, 0.3):
        if found := luck_of(
            analyst, game, step, max(1, round(OTHER_OUTCOMES * _effort(draws, _USUAL_DRAWS)))
        ):
            yield _Change(step.number - 1, *found, by_chance=True)


def _verdict(
    analyst: Analyst,
    game: Game,
    seat: int,
    decisions: list[_Decision],
    changes: list[_Change],
    moments: list[Moment],
    outcome: Outcome | None,
) -> Verdict:
    starts, chances = [moment["at"] for moment in moments], [moment["chances"][seat] for moment in moments]
    own = [decision for decision in decisions if decision.seat == seat]
    mattered = [decision for decision in own if decision.estimate.stake >= SUSPECT_LOSS]
    mistakes = [decision for decision in own if decision.comparison and decision.comparison.is_mistake]
    worst = sorted(mistakes, key=lambda decision: -decision.loss)[:_MOST_MISTAKES]
    causes = _causes_by_turn(seat, changes, moments)
    sums = {cause: sum((turn[cause] for turn in causes), 0.0) for cause in ("own", "rivals", "luck")}
    start, end = chances[0], chances[-1]
    if outcome and not game.result:
        end = _ended(game, outcome.winners)["chances"][seat]
        sums["own" if seat in outcome.resigned else "rivals"] += end - chances[-1]
    skill, rivals = round(sums["own"], 3), round(sums["rivals"], 3)
    return {
        "seat": seat,
        "decisions": len(own),
        "mistake_count": len(mistakes),
        "mistakes": [_mistake(analyst, game, each, bisect_right(starts, each.at)) for each in worst],
        "start": start,
        "skill": skill,
        "rivals": rivals,
        "luck": round(end - start - skill - rivals, 3),
        "end": end,
        "story": _ending_told(game, seat, outcome, chances[-1]) + turning_point(chances, causes),
        "accuracy": round(fmean(decision.is_sound for decision in mattered), 3) if mattered else None,
        "draw_luck": round(sums["luck"], 3),
    }


def _causes_by_turn(seat: int, changes: list[_Change], moments: list[Moment]) -> list[dict[str, float]]:
    starts = [moment["at"] for moment in moments]
    causes = [{"own": 0.0, "rivals": 0.0, "luck": 0.0} for _ in moments[1:]]
    for change in changes:
        turn, is_own = bisect_right(starts, change.at) - 1, change.seat == seat
        gain = change.gain if is_own else -change.gain * _share(seat, change.seat, moments[turn])
        causes[turn]["luck" if change.by_chance else "own" if is_own else "rivals"] += gain
    return causes


def _ending_told(game: Game, seat: int, outcome: Outcome | None, last_chance: float) -> list[Reason]:
    if outcome and (told := resignation(seat, outcome, bool(game.result), last_chance)):
        return told
    is_out = game.result and seat in game.result.eliminated
    return [{"code": f"{game.name}-story-out", "values": {}}] if is_out else []


def _share(seat: int, loser: int, moment: Moment) -> float:
    """The part of another seat's loss that falls to this one: as its chance then, among the others'."""
    others = [chance for other, chance in enumerate(moment["chances"]) if other != loser]
    return moment["chances"][seat] / sum(others) if sum(others) else 1 / len(others)


def _mistake(analyst: Analyst, game: Game, decision: _Decision, turn: int) -> Mistake:
    comparison = decision.comparison
    assert comparison is not None
    # The reasons read the legal moves, which the decision's own view leaves out.
    view = game.at(decision.at).view(decision.seat)
    played = unplanned(view, decision.move, comparison.played_chance)
    better = planned(analyst, view, comparison.better, comparison.better_chance)
    return {
        "at": decision.at,
        "turn": turn,
        "played": played,
        "better": better,
        "loss": round(better["chance"] - played["chance"], 3),
        "noise": round(comparison.noise, 3),
    }
