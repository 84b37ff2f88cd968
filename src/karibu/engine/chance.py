"""The one source of chance. It shuffles, rolls and draws, and writes each outcome in the history."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from karibu.engine.generator import UNSEEDED, Generator, advanced, unpredictable_word, word_of
from karibu.engine.history import ROLL, SHUFFLE, STONES, History
from karibu.engine.settled_chance import SettledChance
from karibu.engine.tally import Tally, nth, one, total

FACES: Final = 6


@final
@mypyc_attr(acyclic=True)
class Chance:
    """Outcomes are the settled ones where there are any, and else from picks. A search keeps no history."""

    def __init__(self, generator: Generator, history: History | None) -> None:
        self.generator: Generator = generator
        self.history = history
        self.settled: SettledChance | None = None

    def pick(self, choices: i64) -> i64:
        """One of 0 to `choices - 1`, each as likely."""
        if self.generator == UNSEEDED:
            return unpredictable_word() * choices >> 32
        self.generator = advanced(self.generator)
        return word_of(self.generator) * choices >> 32

    def shuffle(self, pile: vec[u8], size: i64) -> None:
        """Shuffle the first `size` cards, of which the last is the top."""
        settled = self.settled
        if settled is None or not settled.arrange(pile, size):
            for place in range(1, size):
                other = self.pick(place + 1)
                card = pile[place]
                pile[place] = pile[other]
                pile[other] = card
        history = self.history
        if history is not None:
            history.begin_outcome(SHUFFLE, size)
            for depth in range(size):
                history.add_item(i64(pile[size - 1 - depth]))

    def roll(self, dice: i64) -> Tally:
        """Roll dice, and count them by face: kind 0 is the ones."""
        return self._pieces(ROLL, 0, dice)

    def draw(self, bag: Tally, stones: i64) -> Tally:
        """Draw stones from a bag that holds enough."""
        return self._pieces(STONES, bag, stones)

    def _pieces(self, kind: i64, bag: Tally, wanted: i64) -> Tally:
        settled, history = self.settled, self.history
        given = None if settled is None else settled.pieces(kind, bag, wanted)
        if history is not None:
            history.begin_outcome(kind, wanted)
        got: Tally = 0
        for place in range(wanted):
            piece: i64
            if given is not None and place < len(given):
                piece = given[place]
            elif kind == ROLL:
                piece = self.pick(FACES)
            else:
                piece = nth(bag - got, self.pick(total(bag - got)))
            got += one(piece)
            if history is not None:
                history.add_item(piece)
        return got
