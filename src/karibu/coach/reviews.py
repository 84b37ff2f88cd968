"""Goes over a game: its chances from turn to turn, each seat's mistakes, and how much was luck."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from karibu.coach.analyst import Analyst
from karibu.coach.decisions import SUSPECT_LOSS, Comparison, compare, estimate_loss
from karibu.coach.hints import planned, unplanned
from karibu.coach.shapes import COACH_VERSION, REVIEW_FORMAT, Mistake, Moment, Review, Verdict
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named

MOST_MOVES = 3000
MOST_WORK = 300_000_000
OUTLOOK_SAMPLES = 24
_MOST_MISTAKES = 5
# A game with more of these than this shares out the same effort among them, so that none takes much longer.
_USUAL_TURNS = 100
_USUAL_DECISIONS = 300
_USUAL_SUSPECTS = 30

_Item = TypeVar("_Item")
Progress = Callable[[float], None]


@dataclass
class _Decision:
    at: int
    seat: int
    move: str
    view: Json
    suspicion: float = 0
    comparison: Comparison | None = None

    @property
    def loss(self) -> float:
        """Nothing, unless it stands out from the noise."""
        return self.comparison.loss if self.comparison and self.comparison.is_clear else 0


def review(game: Game, seats: Sequence[int] | None = None, progress: Progress | None = None) -> Review:
    """With a verdict on each of `seats`, or on all. `progress` is told the share that is done."""
    wanted = range(game.players) if seats is None else seats
    judged = sorted({bounded(seat, "seat", 0, game.players - 1) for seat in wanted})
    if game.move_count > MOST_MOVES:
        raise InvalidInput("review-too-long", most=MOST_MOVES)
    analyst = Analyst(game.name, game.players)
    analyst.allow(MOST_WORK)

    def report(share: float) -> None:
        if analyst.is_spent:
            raise InvalidInput("review-too-much-work")
        if progress:
            progress(share)

    decisions, turns = _walk(game)

    samples = max(1, round(OUTLOOK_SAMPLES * _effort(turns, _USUAL_TURNS)))
    moments = [_moment(analyst, game.at(at), samples) for at in _reporting(turns, report, 0, 0.15)]
    for decision in _reporting(decisions, report, 0.15, 0.5):
        decision.suspicion = estimate_loss(
            analyst, decision.view, decision.move, _effort(decisions, _USUAL_DECISIONS)
        )
    suspects = [decision for decision in decisions if decision.suspicion >= SUSPECT_LOSS]
    suspects.sort(key=lambda decision: (decision.seat not in judged, -decision.suspicion))
    for rank, decision in enumerate(_reporting(suspects, report, 0.5, 0.99)):
        effort = 1 if rank < _USUAL_SUSPECTS else _effort(suspects, _USUAL_SUSPECTS)
        decision.comparison = compare(analyst, decision.view, decision.move, effort)

    report(0.99)
    verdicts = [_verdict(analyst, seat, decisions, moments) for seat in judged]
    if progress:
        progress(1)
    return {
        "format": REVIEW_FORMAT,
        "coach": COACH_VERSION,
        "game": game.name,
        "moments": moments,
        "verdicts": verdicts,
    }


def _walk(game: Game) -> tuple[list[_Decision], list[int]]:
    """The unforced decisions, and the move counts at which a turn starts or the record stops."""
    decisions, turns = [], {0, game.move_count}
    for at, (seat, move) in enumerate(game.history()):
        view = game.at(at).view(seat)
        # A full purse has a move for each coin, which is too much to keep for every decision.
        if len(view.pop("legal_moves")) > 1:
            decisions.append(_Decision(at, seat, move, view))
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
    if result := game.result:
        chances = [(seat in result.winners) / len(result.winners) for seat in range(game.players)]
    else:
        # A few playouts that agree prove nothing.
        chances = [min(max(chance, 0.01), 0.99) for chance in analyst.outlook(game.position(), samples)]
    return {"at": game.move_count, "chances": [round(chance, 3) for chance in chances]}


def _verdict(analyst: Analyst, seat: int, decisions: list[_Decision], moments: list[Moment]) -> Verdict:
    starts = [moment["at"] for moment in moments]
    own = [decision for decision in decisions if decision.seat == seat]
    mistakes = [decision for decision in own if decision.comparison and decision.comparison.is_mistake]
    worst = sorted(mistakes, key=lambda decision: -decision.loss)[:_MOST_MISTAKES]
    gifts = [
        decision.loss * _share(seat, decision.seat, moments[bisect_right(starts, decision.at) - 1])
        for decision in decisions
        if decision.seat != seat
    ]
    start, end = moments[0]["chances"][seat], moments[-1]["chances"][seat]
    skill, rivals = round(0.0 - sum(decision.loss for decision in own), 3), round(sum(gifts, 0.0), 3)
    return {
        "seat": seat,
        "decisions": len(own),
        "mistake_count": len(mistakes),
        "mistakes": [_mistake(analyst, decision, bisect_right(starts, decision.at)) for decision in worst],
        "start": start,
        "skill": skill,
        "rivals": rivals,
        "luck": round(end - start - skill - rivals, 3),
        "end": end,
    }


def _share(seat: int, loser: int, moment: Moment) -> float:
    """The part of another seat's loss that falls to this one: as its chance then, among the others'."""
    others = [chance for other, chance in enumerate(moment["chances"]) if other != loser]
    return moment["chances"][seat] / sum(others) if sum(others) else 1 / len(others)


def _mistake(analyst: Analyst, decision: _Decision, turn: int) -> Mistake:
    comparison = decision.comparison
    assert comparison is not None
    played = unplanned(decision.view, decision.move, comparison.played_chance)
    better = planned(analyst, decision.view, comparison.better, comparison.better_chance)
    return {
        "at": decision.at,
        "turn": turn,
        "played": played,
        "better": better,
        "loss": round(better["chance"] - played["chance"], 3),
        "noise": round(comparison.noise, 3),
    }
