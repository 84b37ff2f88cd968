"""What is to be played: for each game its deal, its seating and its bots' seeds."""

import hashlib
import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations

from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json
from karibu.games.starting import new_game
from karibu.lab.arena.entrant import Entrant

USUAL_GAMES = 120
MOST_GAMES = 1_000_000
MOST_BOTS = 16
# A deal's seed then fits a double, as some readers of JSON need.
MOST_SEED = 2**32 - 1
MOST_TIMEOUT = 86_400


@dataclass(frozen=True)
class Contest:
    """Games count from 0. A rotation plays one deal once a seat, so that each bot has every seat's luck.

    With more entrants than players, each group of them plays a rotation in turn.
    """

    game: str
    entrants: tuple[Entrant, ...]
    players: int
    games: int
    seed: int
    rules: str | Json
    timeout: float
    keeps_records: bool = False

    def __post_init__(self) -> None:
        bounded(self.games, "--games", 1, MOST_GAMES)
        bounded(self.seed, "--seed", 0, MOST_SEED)
        if not (isinstance(self.timeout, int | float) and 0 < self.timeout <= MOST_TIMEOUT):
            raise InvalidInput("arena-bad-timeout", most=MOST_TIMEOUT)
        least = _games_a_round(len(self.entrants), self.players)
        if self.is_round_robin and self.games < least:
            raise InvalidInput("arena-round-too-short", least=least)

    @property
    def is_round_robin(self) -> bool:
        return len(self.entrants) > self.players

    def deal_of(self, number: int) -> int:
        """A deal's games are consecutive. Where identical bots would repeat a game, it is dealt afresh."""
        rotation, turn = divmod(number, self.players)
        bots = [self.entrants[place] for place in self.seating(number)]
        period = next(shift for shift in range(1, self.players + 1) if bots[shift:] + bots[:shift] == bots)
        repeat = turn // period
        # The fresh deals count down from the top, and never meet the others.
        return MOST_GAMES - rotation * (self.players - 1) - repeat if repeat else rotation

    def deal_seed(self, number: int) -> int:
        """Never negative, as training's seeds are. Contests with different seeds share no deal."""
        return self.seed * MOST_GAMES + self.deal_of(number)

    def dealt(self, number: int) -> Game:
        return new_game(self.game, self.players, self.deal_seed(number), self.rules)

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. Their order changes from round to round, since neighbours matter."""
        rotation, turn = divmod(number, self.players)
        groups, circles = _groups(len(self.entrants), self.players), _circles(self.players)
        rounds, group = divmod(rotation, len(groups))
        circle = tuple(groups[group][member] for member in circles[rounds % len(circles)])
        return circle[turn:] + circle[:turn]

    def bot_seed(self, number: int, seat: int | None) -> int:
        """Unlike the deal's, from which a bot could foresee the cards. With no seat, one for the table."""
        digest = hashlib.blake2s(f"{self.seed} {number} {seat}".encode(), digest_size=4).digest()
        return int.from_bytes(digest)

    def label(self, place: int) -> str:
        """An entrant's name in a record: short, unless that would confuse it with another bot."""
        own = self.entrants[place]
        is_shared = any(other.label == own.label and other != own for other in self.entrants)
        return own.name.strip() if is_shared else own.label


def usual_players(rulebook: Rulebook, bots: int, wanted: int | None) -> int:
    """A seat for each bot, if the game has so many."""
    least, most = rulebook.min_players, rulebook.max_players
    if wanted is not None:
        least = most = bounded(wanted, "--players", least, most)
    if not least <= bots <= MOST_BOTS:
        raise InvalidInput("arena-needs-bots", least=least, most=MOST_BOTS, given=bots)
    if bots <= most:
        return bots
    return rulebook.default_players if wanted is None else most


def usual_games(bots: int, players: int) -> int:
    """Whole rounds, so that all bots play equally often."""
    a_round = _games_a_round(bots, players)
    return math.ceil(USUAL_GAMES / a_round) * a_round


def _games_a_round(bots: int, players: int) -> int:
    return math.comb(bots, players) * players


@cache
def _groups(bots: int, players: int) -> list[tuple[int, ...]]:
    return list(combinations(range(bots), players))


@cache
def _circles(players: int) -> list[tuple[int, ...]]:
    return [(0, *others) for others in permutations(range(1, players))]
