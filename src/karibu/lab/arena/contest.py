"""What is to be played: for each game its deal, its seating and its bots' seeds."""

import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.games.starting import new_game
from karibu.lab.arena.entrant import Entrant

MOST_GAMES = 1_000_000
# A deal's seed then fits a double, as some readers of JSON need.
MOST_SEED = 2**32 - 1
MOST_TIMEOUT = 86_400


@dataclass(frozen=True)
class Contest:
    """Games count from 0. Each deal is played once a seat, so that every bot has had every seat's luck."""

    game: str
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    rules: str | Json
    timeout: float
    keeps_records: bool = False

    def __post_init__(self) -> None:
        rulebook = rulebook_named(self.game)
        least, most = rulebook.min_players, rulebook.max_players
        if not least <= self.players <= most:
            code = "arena-needs-exactly" if least == most else "arena-needs-between"
            raise InvalidInput(code, game=rulebook.name, least=least, most=most, given=self.players)
        bounded(self.games, "--games", 1, MOST_GAMES)
        bounded(self.seed, "--seed", 0, MOST_SEED)
        if not 0 < self.timeout <= MOST_TIMEOUT:
            raise InvalidInput("arena-bad-timeout", most=MOST_TIMEOUT)

    @property
    def players(self) -> int:
        return len(self.entrants)

    def deal_of(self, number: int) -> int:
        return number // self.players

    def deal_seed(self, number: int) -> int:
        """Never negative, as training's seeds are. Contests with different seeds share no deal."""
        return self.seed * MOST_GAMES + self.deal_of(number)

    def dealt(self, number: int) -> Game:
        return new_game(self.game, self.players, self.deal_seed(number), self.rules)

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. Their order changes from deal to deal, since neighbours matter."""
        deal, turn = divmod(number, self.players)
        circles = _circles(self.players)
        circle = circles[deal % len(circles)]
        return circle[turn:] + circle[:turn]

    def bot_seed(self, number: int, seat: int | None) -> int:
        """Unlike the deal's, from which a bot could foresee the cards. With no seat, one for the table."""
        digest = hashlib.blake2s(f"{self.seed} {number} {seat}".encode(), digest_size=4).digest()
        return int.from_bytes(digest)


@cache
def _circles(players: int) -> list[tuple[int, ...]]:
    return [(0, *others) for others in permutations(range(1, players))]
