"""A row of whole numbers, which observations are written on, field after field."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from karibu.engine.cardset import Cards, copies, first, kinds, rest
from karibu.engine.deck import Deck
from karibu.engine.tally import Tally, count

LARGEST_ENTRY: Final = 32767
NO_PLAYER: Final = -1


@final
class ObservationWriter:
    """It starts as zeros. `layout` is a table only while the fields' places are being found."""

    def __init__(self, cells: vec[i16]) -> None:
        self.cells: vec[i16] = cells
        self.layout: dict[str, slice] | None = None
        # Whose fields these are, counted from the observer.
        self.player: i64 = NO_PLAYER
        self.filled: i64 = 0

    def field(self, name: str, size: i64) -> i64:
        """Set room aside, and return where it starts."""
        start = self.filled
        self.filled = start + size
        if self.layout is not None:
            self._note_place(name, start)
        return start

    def add_one(self, place: i64) -> None:
        self.cells[place] += 1

    def number(self, name: str, value: i64) -> None:
        place = self.field(name, 1)
        self.cells[place] = i16(min(value, i64(LARGEST_ENTRY)))

    def flag(self, name: str, value: bool) -> None:
        self.number(name, i64(value))

    def one_of(self, name: str, chosen: i64, choices: i64) -> None:
        """A negative choice is none."""
        start = self.field(name, choices)
        if chosen >= 0:
            self.add_one(start + chosen)

    def pieces(self, name: str, tally: Tally, lowest: i64, end: i64) -> None:
        start = self.field(name, end - lowest) - lowest
        for kind in range(lowest, end):
            self.cells[start + kind] = i16(count(tally, kind))

    def cards(self, name: str, cards: Cards, lowest: i64, end: i64) -> None:
        """The set has only cards from `lowest` up to `end`."""
        start = self.field(name, end - lowest) - lowest
        left = kinds(cards)
        while left:
            card = first(left)
            self.cells[start + card] = i16(copies(cards, card))
            left = rest(left)

    def discards(self, name: str, deck: Deck, card_kinds: i64) -> None:
        start = self.field(name, card_kinds)
        for depth in range(deck.discards):
            self.add_one(start + deck.discard_at(depth))

    def _note_place(self, name: str, start: i64) -> None:
        assert self.layout is not None
        owner = "" if self.player == NO_PLAYER else f"player{self.player}."
        self.layout[owner + name] = slice(int(start), int(self.filled))
