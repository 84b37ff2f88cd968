"""Accounts for every card of a position: none too many, and the unnamed ones found."""

from typing import final

from karibu.engine.cardset import Cards, gathered, holds, without
from karibu.engine.errors import InvalidInput


@final
class CardCounter:
    def __init__(self, copies: list[int], names: list[str]) -> None:
        self._copies = copies
        self._left = copies.copy()
        self._names = names

    def counted(self, cards: list[int]) -> list[int]:
        """Tick the cards off, and hand them back."""
        for card in cards:
            if self._left[card] == 0:
                raise InvalidInput("too-many-copies", name=self._names[card], most=self._copies[card])
            self._left[card] -= 1
        return cards

    def unnamed(self) -> list[int]:
        return [card for card, left in enumerate(self._left) for _ in range(left)]


def part_of(cards: list[int], whole: Cards, where: str, whole_key: str) -> Cards:
    """The cards as a set, if the whole has them all."""
    for card in cards:
        if not holds(whole, card):
            raise InvalidInput("not-a-part", where=where, whole=whole_key)
        whole = without(whole, card)
    return gathered(cards)
