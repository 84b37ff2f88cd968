"""Deals one episode after another, from one seed."""

from collections.abc import Callable
from typing import Any, TypeAlias, final

from karibu.adapters.core.codec import Codec
from karibu.adapters.core.episode import Episode
from karibu.engine.game import Game, set_up
from karibu.engine.generator import Generator, derived, freshly_seeded, seeded

# A game at a position, from a seed.
Start: TypeAlias = Callable[[int], Game]


@final
class Dealer:
    """A seed's first game is the one that `new_game` gives for it."""

    def __init__(self, codec: Codec, players: int, rules: object, upcoming: Generator) -> None:
        self.codec = codec
        self.players = players
        self._rules = codec.rulebook.values.read(rules)
        self._upcoming: Generator = upcoming

    def __reduce__(self) -> tuple[Any, ...]:
        rules = self._rules.full() | {"edition": self._rules.edition}
        return Dealer, (self.codec, self.players, rules, self._upcoming)

    def seed(self, seed: object) -> None:
        self._upcoming = freshly_seeded() if seed is None else seeded(seed)

    def side_generator(self) -> Generator:
        """For other chance than the game's own, in the episode that is dealt next."""
        return derived(self._upcoming, 1)

    def deal(self, start: Start | None = None) -> Episode:
        if start is None:
            game = set_up(self.codec.rulebook, self._rules, self.players, self._upcoming, None)
        else:
            game = start(self._upcoming)
        self._upcoming = derived(self._upcoming, 0)
        return Episode(self.codec, game, 1)
