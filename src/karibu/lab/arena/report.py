"""What a contest's games add up to. This is what `--json` prints, so keys are only ever added."""

from collections.abc import Iterable
from itertools import groupby, permutations
from typing import NamedTuple

from karibu.engine.state import Json
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.intervals import interval
from karibu.lab.arena.ratings import ratings
from karibu.lab.arena.results import GameSummary


class _Part(NamedTuple):
    """One seat's part in one game."""

    summary: GameSummary
    seat: int

    @property
    def share(self) -> float:
        winners = self.summary.winners
        return 1 / len(winners) if self.seat in winners else 0.0


def report(contest: Contest, finished: Iterable[GameSummary], seconds: float) -> Json:
    # Sorted, so that even the rounding is the same however the games were shared out.
    summaries = sorted(finished, key=lambda summary: summary.number)
    bots = [
        _standing(contest, place, summaries, rating)
        for place, rating in enumerate(ratings(_times_ahead(contest, summaries)))
    ]
    return {
        "game": contest.game,
        "rules": contest.rules,
        "seed": contest.seed,
        "games": len(summaries),
        "planned": contest.games,
        "draws": sum(summary.is_draw for summary in summaries),
        "par": 1 / contest.players,
        "seconds": round(seconds, 3),
        "bots": bots,
        "seats": [
            _wins(contest, [_Part(summary, seat) for summary in summaries]) for seat in range(contest.players)
        ],
        "forfeits": [
            {
                "game": summary.number + 1,
                "entrant": contest.seating(summary.number)[summary.forfeit.seat] + 1,
                **summary.forfeit._asdict(),
            }
            for summary in summaries
            if summary.forfeit
        ],
    }


def _wins(contest: Contest, parts: list[_Part]) -> Json:
    by_deal = groupby(parts, lambda part: contest.deal_of(part.summary.number))
    deals = [[part.share for part in deal] for _, deal in by_deal]
    wins = sum(map(sum, deals))
    return {
        "wins": round(wins, 6),
        "win_rate": _mean(wins, len(parts)),
        "interval": [round(end, 6) for end in interval(deals)],
    }


def _standing(contest: Contest, place: int, summaries: list[GameSummary], rating: float) -> Json:
    seatings = ((summary, contest.seating(summary.number)) for summary in summaries)
    parts = [_Part(summary, seating.index(place)) for summary, seating in seatings if place in seating]
    scores = [summary.result.scores[seat] for summary, seat in parts if summary.result]
    timings = [summary.timings[seat] for summary, seat in parts]
    return {
        "name": contest.entrants[place].name,
        "games": len(parts),
        **_wins(contest, parts),
        "rating": round(rating, 1) or 0.0,
        "mean_score": _mean(sum(scores), len(scores)),
        "forfeits": sum(bool(summary.forfeit and summary.forfeit.seat == seat) for summary, seat in parts),
        "decisions": (decisions := sum(timing.decisions for timing in timings)),
        "mean_seconds": _mean(sum(timing.seconds for timing in timings), decisions, digits=9),
        "longest_seconds": round(max((timing.longest for timing in timings), default=0.0), 9),
    }


def _times_ahead(contest: Contest, summaries: list[GameSummary]) -> list[list[float]]:
    ahead = [[0.0] * len(contest.entrants) for _ in contest.entrants]
    for summary in summaries:
        standings = [
            (place, summary.standing(seat)) for seat, place in enumerate(contest.seating(summary.number))
        ]
        for (one, own), (other, theirs) in permutations(standings, 2):
            ahead[one][other] += 1 if own > theirs else 0.5 if own == theirs else 0
    return ahead


def _mean(total: float, count: int, digits: int = 6) -> float | None:
    return round(total / count, digits) if count else None
