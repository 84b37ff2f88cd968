"""A source of chance that has no generator: it stops the move, and says what it must be told."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.adapters.core.codec import Codec
from karibu.adapters.core.episode import Episode
from karibu.engine.chance import FACES, Chance
from karibu.engine.game import set_up
from karibu.engine.generator import UNSEEDED
from karibu.engine.history import ROLL, SHUFFLE, ChanceOutcome
from karibu.engine.moves import Move
from karibu.engine.settled_chance import Recorded, SettledChance
from karibu.engine.state import Rules
from karibu.engine.tally import Tally, count


class Unsettled(Exception):
    """Its arguments are the kind of outcome, the items that chance picks from, and how many it picks."""


@final
class ExplicitChance(SettledChance):
    def __init__(self, outcomes: list[ChanceOutcome]) -> None:
        super().__init__([])
        self._settled = Recorded(outcomes)

    def arrange(self, pile: vec[u8], size: i64) -> bool:
        if not self._settled.outcomes:
            raise Unsettled(SHUFFLE, [int(pile[place]) for place in range(size)], size)
        return self._settled.arrange(pile, size)

    def pieces(self, kind: i64, bag: Tally, wanted: i64) -> list[int]:
        if self._settled.outcomes:
            return self._settled.pieces(kind, bag, wanted)
        if kind == ROLL:
            raise Unsettled(kind, list(range(FACES)), wanted)
        raise Unsettled(kind, [stone for stone in range(6) for _ in range(int(count(bag, stone)))], wanted)


def started(codec: Codec, rules: Rules, players: int, outcomes: list[ChanceOutcome]) -> Episode:
    """The set-up, if the outcomes settle it."""
    chance = Chance(UNSEEDED, None)
    chance.settled = ExplicitChance(outcomes)
    codec.rulebook.set_up(rules, players, chance)
    return Episode(codec, set_up(codec.rulebook, rules, players, UNSEEDED, outcomes), 1)


def continued(episode: Episode, move: Move, outcomes: list[ChanceOutcome]) -> Episode:
    """A copy on which the move is made, if the outcomes settle it."""
    twin = episode.copy()
    twin.game._state.chance.settled = ExplicitChance(outcomes)
    twin.make(move)
    twin.game._state.chance.settled = None
    return twin
