"""Pairs a round of a game for two, as a matching of least cost."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

import rustworkx

from karibu.club.tournaments.history import BYE, History
from karibu.club.tournaments.state import Tournament

Pair = tuple[str, str]

MOST_LEAD = 2
"""A Swiss player sits in one seat at most so many times more than in the other."""

# One fault of a kind outweighs all of a round's faults of the lesser kinds.
_STEP = 2**18


def swiss(
    ranked: Sequence[str], points: dict[str, float], history: History, random: Random, *, is_last: bool
) -> list[Pair]:
    """`ranked` has the best first. Of an odd number, one is left out.

    From the worst fault to the least: a repeat meeting or bye, a lead of over two in seats, a gap in
    points, a seat that one is not due, and a departure from upper half against lower half.
    """
    if len(ranked) % 2:
        ranked, points = [*ranked, BYE], points | {BYE: points[ranked[-1]] - 1}
    rank = {player: number for number, player in enumerate(ranked)}
    lead = {player: sum(1 - 2 * seat for _, seat in history.seats[player]) for player in ranked}
    last = {player: sum(1 - 2 * seat for _, seat in history.seats[player][-1:]) for player in ranked}
    # The higher, the more the player is due the second seat.
    due = {player: 3 * lead[player] + last[player] for player in ranked}
    equals = [points[player] for player in ranked]
    half = {score: equals.count(score) // 2 for score in set(equals)}

    def cost(upper: str, lower: str) -> int:
        gap, distance = points[upper] - points[lower], rank[lower] - rank[upper]
        lopsided = lead[upper] * lead[lower] > 0 and min(abs(lead[upper]), abs(lead[lower])) >= MOST_LEAD
        rests_on_arrival = lower == BYE and not history.seats[upper]
        faults = (
            history.met[upper][lower] ** 2,
            lopsided or rests_on_arrival,
            round(2 * gap) ** 2,
            max(0, due[upper] * due[lower]),
            len(ranked) * distance
            if lower == BYE
            else distance
            if gap
            else abs(distance - half[points[upper]]),
            random.randrange(1000),
        )
        return sum(fault * _STEP**power for power, fault in enumerate(reversed(faults)))

    pairs = _matching(ranked, cost)
    if not is_last and _is_dead_end(ranked, pairs, history):
        others = (_matching(ranked, partial(_barring, pair, cost)) for pair in reversed(pairs))
        fresh = (each for each in others if not any(history.met[one][other] for one, other in each))
        pairs = next((each for each in fresh if not _is_dead_end(ranked, each, history)), pairs)
    # Of two who are due the same, the better ranked gets it. At the start the tables take turns.
    toss = random.randrange(2)
    return [
        (upper, lower)
        if (due[upper], (board + toss) % 2 if not due[upper] else due[upper] > 0) < (due[lower], 0.5)
        else (lower, upper)
        for board, (upper, lower) in enumerate(pairs)
        if lower != BYE
    ]


def round_robin(tournament: Tournament, history: History, random: Random) -> list[Pair]:
    """Those who began follow Berger's tables. Whoever is left over plays a game that is still owed."""
    number = {player: number for number, player in enumerate(tournament.entries)}
    starters = [player for player, entry in tournament.entries.items() if not entry.missed]
    active = tournament.active
    pairs = [
        (one, other)
        for one, other in _berger(starters, len(tournament.rounds))
        if one in active and other in active and not history.met[one][other]
    ]
    paired = {player for pair in pairs for player in pair}
    spare = [player for player in active if player not in paired]
    owed = {player: history.unmet(player, active) for player in spare}

    def cost(one: str, other: str) -> int | None:
        # Those who owe most games go first, or the others would wait for them at the end.
        return None if history.met[one][other] else random.randrange(1000) - (owed[one] + owed[other]) * _STEP

    # This gives everyone half of the first seats, give or take one, and by turns along Berger's tables.
    return [
        (one, other) if (number[one] + number[other]) % 2 else (other, one)
        for one, other in pairs + _matching(spare, cost)
    ]


def _is_dead_end(players: Sequence[str], pairs: list[Pair], history: History) -> bool:
    """Whether the round after these pairs would need a repeat meeting, as it can in a small field."""
    # By Dirac's theorem it cannot while everyone has half of the field still to meet.
    if all(2 * (history.unmet(player, players) - 1) >= len(players) for player in players):
        return False
    after = _matching(players, lambda *pair: None if pair in pairs or history.met[pair[0]][pair[1]] else 0)
    return len(after) < len(pairs)


def _barring(pair: Pair, cost: Callable[[str, str], int], one: str, other: str) -> int | None:
    return None if (one, other) == pair else cost(one, other)


def _berger(players: Sequence[str], round_index: int) -> list[Pair]:
    """Each pair in the order of `players`. Of an odd number, one is left out."""
    circle = len(players) - 1 + len(players) % 2
    pairs = []
    for one in range(circle):
        other = (round_index - one) % circle
        other = circle if other == one else other
        if one < other < len(players):
            pairs.append((players[one], players[other]))
    return pairs


def _matching(players: Sequence[str], cost: Callable[[str, str], int | None]) -> list[Pair]:
    """As many pairs as can be, in the order of `players`. A cost of None forbids a pair."""
    graph: rustworkx.PyGraph[str, int] = rustworkx.PyGraph()
    graph.add_nodes_from(players)
    costs = {
        (one, other): found
        for one, other in combinations(range(len(players)), 2)
        if (found := cost(players[one], players[other])) is not None
    }
    highest = max(costs.values(), default=0)
    graph.add_edges_from([(one, other, highest + 1 - each) for (one, other), each in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(players[one], players[other]) for one, other in sorted(map(sorted, matched))]
