"""Cards in no order, such as a hand, as an immutable value that needs no allocation.

A set is its size and four bit planes: bit `card` of each plane is one binary digit of that card's count.
`Kinds` is a plain set of cards, a bit each. Walk through one with `first` and `rest`.
"""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64, u8

Card: TypeAlias = i64
Kinds: TypeAlias = i64
Cards: TypeAlias = tuple[i64, i64, i64, i64, i64]

NO_CARD: Final = -1
MOST_COPIES: Final = 15
MOST_KINDS: Final = 62

# Powers of two leave distinct remainders by 67, so a remainder names a bit.
_BIT_BY_REMAINDER: Final = vec[u8](
    [next((bit for bit in range(MOST_KINDS) if pow(2, bit, 67) == remainder), 0) for remainder in range(67)]
)


def card_list(names: list[str]) -> list[str]:
    """A game's kinds of card, in the order of their numbers."""
    if len(names) > MOST_KINDS:
        raise ValueError(f"A set of cards holds at most {MOST_KINDS} kinds, and this game has {len(names)}.")
    return names


def only(card: Card) -> Kinds:
    single: Kinds = 1
    return single << card


def first(among: Kinds) -> Card:
    return i64(_BIT_BY_REMAINDER[(among & -among) % 67])


def rest(among: Kinds) -> Kinds:
    return among & (among - 1)


def no_cards() -> Cards:
    return 0, 0, 0, 0, 0


def size(cards: Cards) -> i64:
    return cards[0]


def kinds(cards: Cards) -> Kinds:
    return cards[1] | cards[2] | cards[3] | cards[4]


def holds(cards: Cards, card: Card) -> bool:
    return kinds(cards) & only(card) != 0


def copies(cards: Cards, card: Card) -> i64:
    _, ones, twos, fours, eights = cards
    return (ones >> card & 1) + 2 * (twos >> card & 1) + 4 * (fours >> card & 1) + 8 * (eights >> card & 1)


def with_card(cards: Cards, card: Card) -> Cards:
    held, ones, twos, fours, eights = cards
    bit = only(card)
    carry = bit & ones
    return held + 1, ones ^ bit, twos ^ carry, fours ^ (carry & twos), eights ^ (carry & twos & fours)


def without(cards: Cards, card: Card) -> Cards:
    """The set less one copy of the card, if it has one."""
    if not holds(cards, card):
        return cards
    held, ones, twos, fours, eights = cards
    bit = only(card)
    borrow = bit & ~ones
    return held - 1, ones ^ bit, twos ^ borrow, fours ^ (borrow & ~twos), eights ^ (borrow & ~twos & ~fours)


def together(cards: Cards, more: Cards) -> Cards:
    left = kinds(more)
    while left:
        for _each in range(copies(more, first(left))):
            cards = with_card(cards, first(left))
        left = rest(left)
    return cards


def beyond(cards: Cards, part: Cards) -> Cards:
    left = kinds(part)
    while left:
        for _each in range(copies(part, first(left))):
            cards = without(cards, first(left))
        left = rest(left)
    return cards


def gathered(row: list[int]) -> Cards:
    cards = no_cards()
    for card in row:
        cards = with_card(cards, card)
    return cards


def listed(cards: Cards, names: list[str]) -> list[str]:
    """The cards' names, in the order of the game's card list."""
    row: list[str] = []
    left = kinds(cards)
    while left:
        card = first(left)
        for _each in range(copies(cards, card)):
            row.append(names[card])
        left = rest(left)
    return row
