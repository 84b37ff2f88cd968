"""What pairing needs to know of the rounds so far: meetings, seats and byes."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from karibu.club.tournaments.state import Tournament

BYE = ""
"""Stands in as the rival of whoever has a bye."""


class History:
    def __init__(self, tournament: Tournament) -> None:
        self._edges = {
            (size, seat): share / sum(wins) - 1 / size
            for size, wins in tournament.plan.seat_wins.items()
            for seat, share in enumerate(wins)
        }
        self.seats: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        """For each game in order, the table's size and the player's seat."""
        self.byes = Counter(player for each in tournament.rounds for player in each.byes)
        company = {player: [BYE] * self.byes[player] for player in tournament.entries}
        for match in tournament.matches():
            for seat, player in enumerate(match.players):
                self.seats[player].append((len(match.players), seat))
                company[player] += match.players
        self.met = {player: Counter(others) for player, others in company.items()} | {BYE: self.byes}
        """How often each two players have shared a table."""

    def seat_edge(self, size: int, seat: int) -> float:
        """How much more often than its fair share the seat wins: 0.1 is ten games in a hundred."""
        return self._edges[size, seat]

    def edge(self, player: str) -> float:
        """The sum of the edges of the player's seats so far."""
        return sum(map(self._edges.__getitem__, self.seats[player]))

    def unmet(self, player: str, among: Sequence[str]) -> int:
        return len(set(among).difference(self.met[player], [player]))
