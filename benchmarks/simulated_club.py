"""How many games the ratings need to rank a club well, when its members' true strengths are known.

python -m benchmarks.simulated_club [--clubs N]

A player's form in a game is their strength, plus their seat's edge, plus luck that follows the Elo curve.
Everyone plays once a round, at tables that are drawn at random. It prints the table in docs/ratings.md.
"""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from karibu.club.ratings import Rating, rate

MEMBERS = 40
SPREAD = 200
"""The standard deviation of the true strengths."""
CHECKPOINTS = (5, 10, 15, 20, 40, 80, 160)
# How often each seat wins among equals: in Jambo, and in Livingstone with four.
SEAT_SHARES = ((0.60, 0.40), (0.23, 0.30, 0.29, 0.18))

_POINTS = 400 / math.log(10)


class Accuracy(NamedTuple):
    pairs_in_order: float
    top_five_found: float
    """How many of the five strongest are among the ladder's first five."""
    error: float
    """The mean distance between rating and strength, once both are centred."""
    provisional: float


def season(shares: Sequence[float], seed: int) -> Iterator[Accuracy]:
    """After each round, for ever."""
    chance = random.Random(seed)
    strengths = [chance.gauss(0, SPREAD) for _ in range(MEMBERS)]
    ratings = [Rating()] * MEMBERS
    while True:
        order = chance.sample(range(MEMBERS), MEMBERS)
        for start in range(0, MEMBERS, len(shares)):
            table = order[start : start + len(shares)]
            forms = [
                strengths[member] + _POINTS * math.log(share / chance.expovariate(1))
                for member, share in zip(table, shares, strict=True)
            ]
            places = [1 + sum(other > own for other in forms) for own in forms]
            for member, rating in zip(table, rate([ratings[each] for each in table], places), strict=True):
                ratings[member] = rating
        yield _accuracy(strengths, ratings)


def _accuracy(strengths: list[float], ratings: list[Rating]) -> Accuracy:
    means = [rating.mean for rating in ratings]
    pairs = combinations(zip(strengths, means, strict=True), 2)
    best = [set(sorted(range(MEMBERS), key=values.__getitem__)[-5:]) for values in (strengths, means)]
    shift = fmean(means) - fmean(strengths)
    return Accuracy(
        fmean((one[0] - other[0]) * (one[1] - other[1]) > 0 for one, other in pairs),
        len(best[0] & best[1]),
        fmean(abs(mean - shift - strength) for mean, strength in zip(means, strengths, strict=True)),
        fmean(rating.provisional for rating in ratings),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=30)
    clubs = parser.parse_args().clubs
    for shares in SEAT_SHARES:
        seasons = zip(*(season(shares, seed) for seed in range(clubs)), strict=True)
        for games, now in zip(range(1, CHECKPOINTS[-1] + 1), seasons, strict=False):
            if games in CHECKPOINTS:
                pairs, top, error, provisional = map(fmean, zip(*now, strict=True))
                print(
                    f"| {len(shares)} | {games} | {pairs:.0%} | {top:.1f} | {error:.0f} | {provisional:.0%} |"
                )


if __name__ == "__main__":
    main()
