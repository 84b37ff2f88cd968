"""Who plays the next round, and at which table. The same tournament always gives the same round."""

import hashlib
import math
from collections.abc import Sequence
from random import Random

from karibu.club.tournaments import duels, groups
from karibu.club.tournaments.history import History
from karibu.club.tournaments.standings import points_of
from karibu.club.tournaments.state import Match, Round, Tournament


def next_round(tournament: Tournament) -> Round:
    number = len(tournament.rounds) + 1
    tables = _tables(tournament, Random(f"{tournament.id} {number}"))
    playing = {player for table in tables for player in table}
    return Round(
        tuple(Match(_table_id(tournament.id, number, board), table) for board, table in enumerate(tables)),
        tuple(player for player in tournament.active if player not in playing),
    )


def swiss_rounds(players: int) -> int:
    """Enough for one player to stand alone at the top, and one more."""
    return min(players - 1, math.ceil(math.log2(players)) + 1)


def rounds_left(tournament: Tournament) -> int:
    """How many have yet to begin. In a round robin, the fewest in which everyone could still meet."""
    active, begun = tournament.active, len(tournament.rounds)
    sizes = groups.table_sizes(len(active), tournament.plan.seat_wins)
    if tournament.is_closed or not sizes:
        return 0
    if tournament.last_round is not None:
        return tournament.last_round - begun
    if tournament.plan.system == "swiss":
        return tournament.plan.rounds or swiss_rounds(len(active))
    history = History(tournament)
    unmet = [history.unmet(player, active) for player in active]
    meetings_in_a_round = sum(size * (size - 1) for size in sizes)
    # A few players at large tables have soon met, but should still go round the seats and the byes.
    fewest = 0 if tournament.plan.is_of_duels else max(sizes) + len(active) - sum(sizes)
    needed = max(unmet) / (max(sizes) - 1), sum(unmet) / meetings_in_a_round
    return max(*map(math.ceil, needed), fewest - begun)


def _tables(tournament: Tournament, random: Random) -> Sequence[tuple[str, ...]]:
    plan, history = tournament.plan, History(tournament)
    if plan.system == "round-robin" and plan.is_of_duels:
        return duels.round_robin(tournament, history, random)
    points = points_of(tournament) if plan.system == "swiss" else dict.fromkeys(tournament.entries, 0.0)
    ranked = sorted(
        tournament.active, key=lambda player: (-points[player], -tournament.entries[player].rating)
    )
    if plan.is_of_duels:
        return duels.swiss(ranked, points, history, random, is_last=rounds_left(tournament) == 1)
    sizes = groups.table_sizes(len(ranked), plan.seat_wins)
    # A bye goes to the lowest of those who have had fewest, and who have not just missed rounds.
    in_line = sorted(ranked, key=lambda player: (-history.byes[player], len(history.seats[player])))
    resting = in_line[sum(sizes) :]
    ranked = [player for player in ranked if player not in resting]
    if not tournament.rounds:  # Or the best rated would all share the first table.
        random.shuffle(ranked)
    return groups.seated(ranked, points, sizes, history, random)


def _table_id(tournament_id: str, round_number: int, board: int) -> str:
    return hashlib.sha256(f"{tournament_id} {round_number} {board}".encode()).hexdigest()[:20]
