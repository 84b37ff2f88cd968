"""Moves as integers (a verb, and the thing that it acts on), and a reusable list of them."""

from typing import Final, TypeAlias, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from karibu.engine.cardset import Kinds, first, rest
from karibu.engine.tally import Tally, count

Move: TypeAlias = i64
# Why a move is not allowed, as the end of a message's id; None when it is allowed.
Reason: TypeAlias = str | None

NO_MOVE: Final = -1
_VERB_BITS: Final = 5


def move_of(verb: i64, thing: i64) -> Move:
    return verb | thing << _VERB_BITS


def verb_of(move: Move) -> i64:
    return move & ((1 << _VERB_BITS) - 1)


def thing_of(move: Move) -> i64:
    return move >> _VERB_BITS


@final
@mypyc_attr(acyclic=True)
class Moves:
    """The moves on offer. One list serves decision after decision, so listing allocates nothing."""

    def __init__(self) -> None:
        self.room: vec[i64] = vec[i64]([0] * 64)
        self.size: i64 = 0

    def clear(self) -> None:
        self.size = 0

    def at(self, place: i64) -> Move:
        return self.room[place]

    def includes(self, move: Move) -> bool:
        for place in range(self.size):
            if self.room[place] == move:
                return True
        return False

    def add(self, verb: i64, thing: i64) -> None:
        place = self.size
        if place == len(self.room):
            self._grow()
        self.room[place] = move_of(verb, thing)
        self.size = place + 1

    def add_cards(self, verb: i64, cards: Kinds) -> None:
        while cards:
            self.add(verb, first(cards))
            cards = rest(cards)

    def add_pieces(self, verb: i64, pieces: Tally, at_least: i64) -> None:
        """Offer the verb for each kind of which there are enough."""
        for kind in range(i64(6)):
            if count(pieces, kind) >= at_least:
                self.add(verb, kind)

    def add_amounts(self, verb: i64, least: i64, most: i64) -> None:
        for amount in range(least, most + 1):
            self.add(verb, amount)

    def _grow(self) -> None:
        self.room = extend(self.room, self.room[:])
