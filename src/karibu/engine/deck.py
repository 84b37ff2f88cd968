"""A deck and its discard pile."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from karibu.engine.cardset import Card, Kinds, only
from karibu.engine.chance import Chance


@final
@mypyc_attr(acyclic=True)
class Deck:
    """Both piles share one row, with a place for every card in the game, and grow from its two ends."""

    def __init__(self, row: vec[u8], size: i64, discards: i64) -> None:
        self.row: vec[u8] = row
        self.size: i64 = size
        self.discards: i64 = discards

    def copy(self) -> "Deck":
        return Deck(self.row[:], self.size, self.discards)

    def drawable(self) -> i64:
        return self.size + self.discards

    def at(self, depth: i64) -> Card:
        return i64(self.row[self.size - 1 - depth])

    def discard_at(self, depth: i64) -> Card:
        return i64(self.row[len(self.row) - self.discards + depth])

    def discarded_kinds(self) -> Kinds:
        seen: Kinds = 0
        for depth in range(self.discards):
            seen |= only(self.discard_at(depth))
        return seen

    def lift(self) -> Card:
        self.size -= 1
        return i64(self.row[self.size])

    def put_on_top(self, card: Card) -> None:
        self.row[self.size] = u8(card)
        self.size += 1

    def discard(self, card: Card) -> None:
        self.discards += 1
        self.row[len(self.row) - self.discards] = u8(card)

    def take_discard(self, card: Card) -> None:
        """Take the topmost copy of a card out of the discard pile."""
        top = len(self.row) - self.discards
        place = top
        while i64(self.row[place]) != card:
            place += 1
        while place > top:
            self.row[place] = self.row[place - 1]
            place -= 1
        self.discards -= 1

    def shuffle(self, chance: Chance) -> None:
        chance.shuffle(self.row, self.size)

    def remake(self, chance: Chance) -> None:
        """Make an empty deck anew from the shuffled discards."""
        for depth in range(self.discards):
            self.row[depth] = u8(self.discard_at(depth))
        self.size = self.discards
        self.discards = 0
        self.shuffle(chance)

    def top_names(self, cards: i64, names: list[str]) -> list[str]:
        return [names[self.at(depth)] for depth in range(cards)]

    def discard_names(self, names: list[str]) -> list[str]:
        return [names[self.discard_at(depth)] for depth in range(self.discards)]


def stacked(deck: list[int], discards: list[int], cards_in_game: int) -> Deck:
    """The two piles, each given top first."""
    between = [0] * (cards_in_game - len(deck) - len(discards))
    return Deck(vec[u8](deck[::-1] + between + discards), len(deck), len(discards))


def shuffled(cards: list[int], chance: Chance) -> list[int]:
    pile = vec[u8](cards)
    chance.shuffle(pile, len(pile))
    return [int(card) for card in pile]
