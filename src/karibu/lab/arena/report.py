"""What a contest's games add up to. This is what `--json` prints, so keys are only ever added."""

from collections.abc import Iterable
from itertools import groupby, permutations
from typing import NamedTuple

from karibu.engine.state import Json
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.intervals import interval
from karibu.lab.arena.outcome import Outcome
from karibu.lab.arena.ratings import ratings


class _Sitting(NamedTuple):
    """One entrant's part in one game."""

    outcome: Outcome
    seat: int

    @property
    def share(self) -> float:
        winners = self.outcome.winners
        return 1 / len(winners) if self.seat in winners else 0.0


def report(contest: Contest, finished: Iterable[Outcome], seconds: float) -> Json:
    # Sorted, so that even the rounding is the same however the games were shared out.
    outcomes = sorted(finished, key=lambda outcome: outcome.number)
    bots = [
        _standing(contest, place, outcomes, rating)
        for place, rating in enumerate(ratings(_times_ahead(contest, outcomes)))
    ]
    return {
        "game": contest.game,
        "rules": contest.rules,
        "seed": contest.seed,
        "games": len(outcomes),
        "planned": contest.games,
        "draws": sum(outcome.is_draw for outcome in outcomes),
        "par": 1 / contest.players,
        "seconds": round(seconds, 3),
        "bots": bots,
        "forfeits": [
            {
                "game": outcome.number + 1,
                "entrant": contest.seating(outcome.number)[outcome.forfeit.seat] + 1,
                **outcome.forfeit._asdict(),
            }
            for outcome in outcomes
            if outcome.forfeit
        ],
    }


def _standing(contest: Contest, place: int, outcomes: list[Outcome], rating: float) -> Json:
    sittings = [_Sitting(outcome, contest.seating(outcome.number).index(place)) for outcome in outcomes]
    by_deal = groupby(sittings, lambda sitting: contest.deal_of(sitting.outcome.number))
    deals = [[sitting.share for sitting in deal] for _, deal in by_deal]
    wins = sum(map(sum, deals))
    scores = [outcome.result.scores[seat] for outcome, seat in sittings if outcome.result]
    thoughts = [outcome.thinking[seat] for outcome, seat in sittings]
    return {
        "name": contest.entrants[place].name,
        "wins": round(wins, 6),
        "win_rate": _mean(wins, len(outcomes)),
        "interval": [round(end, 6) for end in interval(deals)],
        "rating": round(rating, 1) or 0.0,
        "mean_score": _mean(sum(scores), len(scores)),
        "forfeits": sum(bool(outcome.forfeit and outcome.forfeit.seat == seat) for outcome, seat in sittings),
        "decisions": (decisions := sum(thought.decisions for thought in thoughts)),
        "mean_seconds": _mean(sum(thought.seconds for thought in thoughts), decisions, digits=9),
        "longest_seconds": round(max((thought.longest for thought in thoughts), default=0.0), 9),
    }


def _times_ahead(contest: Contest, outcomes: list[Outcome]) -> list[list[float]]:
    ahead = [[0.0] * contest.players for _ in contest.entrants]
    for outcome in outcomes:
        standings = [
            (place, outcome.standing(seat)) for seat, place in enumerate(contest.seating(outcome.number))
        ]
        for (one, own), (other, theirs) in permutations(standings, 2):
            ahead[one][other] += 1 if own > theirs else 0.5 if own == theirs else 0
    return ahead


def _mean(total: float, count: int, digits: int = 6) -> float | None:
    return round(total / count, digits) if count else None
