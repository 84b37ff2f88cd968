"""A game as a tree, in which each card of a shuffle, each die and each stone is a node of its own."""

from collections import Counter
from typing import NamedTuple, Self

from karibu.adapters.core.codec import Codec
from karibu.adapters.core.episode import Episode
from karibu.adapters.core.explicit_chance import Unsettled, continued, started
from karibu.engine.errors import InvalidInput
from karibu.engine.history import ROLL, ChanceOutcome
from karibu.engine.moves import NO_MOVE
from karibu.engine.state import Json


class SetUp(NamedTuple):
    codec: Codec
    rules: str | Json
    players: int


class Picking(NamedTuple):
    """An act of chance that is under way. `pool` is what the next item is picked from."""

    kind: int
    pool: tuple[int, ...]
    wanted: int
    picked: tuple[int, ...] = ()


class Node(NamedTuple):
    """It never changes. While chance is `picking`, `episode` stands as before the `move`, or the set-up."""

    set_up: SetUp
    episode: Episode | None
    move: int = NO_MOVE
    settled: tuple[Picking, ...] = ()
    picking: Picking | None = None

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def odds(self) -> list[tuple[int, float]]:
        pool = () if self.picking is None else self.picking.pool
        return [(item, copies / len(pool)) for item, copies in sorted(Counter(pool).items())]

    def after(self, action: int) -> "Node":
        """The child for a seat's action, or for the item that chance picks."""
        if self.picking is None:
            assert self.episode is not None
            return _tried(self.set_up, self.episode, self.episode.checked(action), ())
        kind, pool, wanted, picked = self.picking
        if action not in pool:
            raise InvalidInput("adapters-impossible-outcome", outcome=action)
        if kind != ROLL:
            place = pool.index(action)
            pool = pool[:place] + pool[place + 1 :]
        picking = Picking(kind, pool, wanted, (*picked, action))
        if len(picking.picked) < wanted:
            return self._replace(picking=picking)
        return _tried(self.set_up, self.episode, self.move, (*self.settled, picking))


def root(set_up: SetUp) -> Node:
    return _tried(set_up, None, NO_MOVE, ())


def _tried(set_up: SetUp, episode: Episode | None, move: int, settled: tuple[Picking, ...]) -> Node:
    """Try the move with the outcomes so far. If it wants another, chance goes on picking."""
    outcomes = [ChanceOutcome(act.kind, list(act.picked)) for act in settled]
    try:
        if episode is not None:
            return Node(set_up, continued(episode, move, outcomes))
        codec, rules, players = set_up
        return Node(set_up, started(codec, codec.rulebook.values.read(rules), players, outcomes))
    except Unsettled as unsettled:
        kind, pool, wanted = unsettled.args
    picking = Picking(kind, tuple(pool), wanted)
    if wanted == 0:
        return _tried(set_up, episode, move, (*settled, picking))
    return Node(set_up, episode, move, settled, picking)
