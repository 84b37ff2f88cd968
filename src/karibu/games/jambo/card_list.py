"""The kinds of card in one game. A box may have ware cards that the standard one lacks."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.cardset import MOST_KINDS
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Names
from karibu.engine.tally import Tally, of_each, one
from karibu.games.jambo.cards import ALL_SIX, CARD_NAMES, SMALL_STAND, WARE_NAMES, is_ware_card
from karibu.games.jambo.notation import notation_for

# The lots of three wares that the standard box has no card for.
OTHER_LOTS: Final = [
    lot for lot in map("+".join, combinations_with_replacement(WARE_NAMES, 3)) if lot not in CARD_NAMES
]
MOST_OTHER_LOTS: Final = MOST_KINDS - len(CARD_NAMES)


@final
class CardList:
    """Each list has a place for every card's number."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = list(names)
        self.numbers = Names(self.names)
        self.lots = vec[i64]([_lot(name) if is_ware_card(card) else 0 for card, name in enumerate(names)])
        self.ware_cards = vec[i64]([card for card in range(len(names)) if is_ware_card(card)])
        self.notation = notation_for(self.names)


def _lot(name: str) -> Tally:
    return of_each(1) if name == "all-six" else sum([one(WARE_NAMES.index(ware)) for ware in name.split("+")])


list_named: Final[Callable[[tuple[str, ...]], CardList]] = lru_cache(maxsize=64)(CardList)


def card_names(copies: dict[str, int]) -> tuple[str, ...]:
    """Other lots are numbered after the standard cards, and then in place of lots that have no copy."""
    others = [name for name in copies if name not in CARD_NAMES]
    names = CARD_NAMES + others[:MOST_OTHER_LOTS]
    unused = [card for card in range(ALL_SIX + 1, SMALL_STAND) if copies[CARD_NAMES[card]] == 0]
    if len(others) > MOST_OTHER_LOTS + len(unused):
        raise InvalidInput("jambo-too-many-lots", where="rules.cards", most=SMALL_STAND + MOST_OTHER_LOTS)
    for card, name in zip(unused, others[MOST_OTHER_LOTS:], strict=False):
        names[card] = name
    return tuple(names)
