"""Seats a round of a game for more than two: who shares a table, and who sits where."""

from collections.abc import Collection, Sequence
from itertools import permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

from karibu.club.tournaments.history import History

_SWAPS = 300
_REPEAT = 1000.0
"""What a repeat meeting costs. The widest gap in points costs a tenth of it."""
_SEAT_AGAIN = 0.001
"""So that seats which win equally often are taken by turns too."""


def table_sizes(players: int, sizes: Collection[int]) -> list[int]:
    """Seats as many of the players as can be, at as few tables as can be. The smaller tables come last."""
    ways: dict[int, list[int]] = {0: []}
    for seated in range(1, players + 1):
        if options := [[size, *ways[seated - size]] for size in sizes if seated - size in ways]:
            fewest = min(options, key=len)
            ways[seated] = sorted(fewest, reverse=True)
    return ways[max(ways)]


def seated(
    ranked: Sequence[str], points: dict[str, float], sizes: list[int], history: History, random: Random
) -> list[tuple[str, ...]]:
    """The tables, each by seat. `sizes` has a seat for each of `ranked`.

    Repeat meetings are avoided first. Then a table has players with like points, who are due unlike seats.
    """
    met = np.array([[history.met[one][other] for other in ranked] for one in ranked])
    np.fill_diagonal(met, 0)
    scores = np.array([points[player] for player in ranked])
    edges = np.array([history.edge(player) for player in ranked])
    gaps = (scores[:, None] - scores) / (np.ptp(scores) or 1)
    # The more often most have met, the more it matters to bring the last strangers together.
    costs = _REPEAT * ((met > 0) * 4 * met.mean() ** 2 + met**2) + _REPEAT / 10 * gaps**2
    costs += _REPEAT / 5 * np.outer(edges, edges)
    np.fill_diagonal(costs, 0)
    at = _cheapest(costs, np.repeat(np.arange(len(sizes)), sizes), random)
    tables = sorted(np.flatnonzero(at == table).tolist() for table in range(len(sizes)))
    return [_in_seats([ranked[number] for number in table], history, random) for table in tables]


def _cheapest(costs: NDArray[np.float64], at: NDArray[np.int_], random: Random) -> NDArray[np.int_]:
    """Each player's table, by tabu search: swap the best two who have not just moved, even at a loss."""
    count = len(at)
    # What each player costs with the players of each table.
    load = np.stack([costs[:, at == table].sum(axis=1) for table in range(at.max() + 1)], axis=1)
    rests_until = np.zeros(count)
    best, saved, most_saved = at.copy(), 0.0, 0.0
    for step in range(_SWAPS if at.max() else 0):
        moving = load[:, at] - load[np.arange(count), at][:, None] - costs
        change = moving + moving.T
        resting = rests_until > step
        barred = (resting[:, None] | resting) & (saved - change <= most_saved + 1e-6)
        change[barred | (at[:, None] == at)] = np.inf
        one, other = divmod(int(change.argmin()), count)
        if change[one, other] == np.inf:
            continue
        saved -= change[one, other]
        shift = costs[:, other] - costs[:, one]
        load[:, at[one]] += shift
        load[:, at[other]] -= shift
        at[one], at[other] = at[other], at[one]
        for player in (one, other):
            rests_until[player] = step + 1 + random.randint(1, max(2, count // 6))
        if saved > most_saved + 1e-6:
            best, most_saved = at.copy(), saved
    return best


def _in_seats(players: list[str], history: History, random: Random) -> tuple[str, ...]:
    """The order that leaves the players' edges nearest to nothing."""
    size = len(players)
    edge = {player: history.edge(player) for player in players}
    cost = {
        (player, seat): (edge[player] + history.seat_edge(size, seat)) ** 2
        + _SEAT_AGAIN * history.seats[player].count((size, seat))
        for player in players
        for seat in range(size)
    }
    random.shuffle(players)
    return min(permutations(players), key=lambda order: sum(cost[each, n] for n, each in enumerate(order)))
