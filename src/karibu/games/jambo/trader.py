"""One player: gold, stands, hand and utilities, and what is known of them."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from karibu.engine.cardset import Card, Cards, copies, no_cards, size, with_card, without
from karibu.engine.tally import Tally, total

LARGE_STAND_SPACES: Final = 6
SMALL_STAND_SPACES: Final = 3
MOST_UTILITIES: Final = 3


@final
@mypyc_attr(acyclic=True)
class Trader:
    def __init__(self, seat: i64, gold: i64) -> None:
        self.seat: i64 = seat
        self.gold: i64 = gold
        self.wares: Tally = 0
        self.stands: i64 = 0
        self.hand: Cards = no_cards()
        self.utilities: Cards = no_cards()
        self.used: Cards = no_cards()
        # The part of the hand that the rival knows, and the part of that which spectators know too.
        self.shown: Cards = no_cards()
        self.public: Cards = no_cards()
        # How many of the deck's top cards this player knows.
        self.foreseen: i64 = 0

    def copy(self) -> "Trader":
        twin = Trader(self.seat, self.gold)
        twin.wares = self.wares
        twin.stands = self.stands
        twin.hand = self.hand
        twin.utilities = self.utilities
        twin.used = self.used
        twin.shown = self.shown
        twin.public = self.public
        twin.foreseen = self.foreseen
        return twin

    def spaces(self) -> i64:
        return LARGE_STAND_SPACES + SMALL_STAND_SPACES * self.stands

    def free_spaces(self) -> i64:
        return self.spaces() - total(self.wares)

    def has_cards(self) -> bool:
        return size(self.hand) > 0

    def has_ready(self, utility: Card) -> bool:
        return copies(self.utilities, utility) > copies(self.used, utility)

    def gain(self, card: Card, rival_knows: bool) -> None:
        self.hand = with_card(self.hand, card)
        if rival_knows:
            self.shown = with_card(self.shown, card)

    def gain_openly(self, card: Card) -> None:
        self.gain(card, True)
        self.public = with_card(self.public, card)

    def lose(self, card: Card) -> None:
        """Whoever knew of a copy must take it that this was the one."""
        self.hand = without(self.hand, card)
        self.shown = without(self.shown, card)
        self.public = without(self.public, card)

    def lose_utility(self, utility: Card) -> None:
        """Of two copies, a used one goes first."""
        self.utilities = without(self.utilities, utility)
        self.used = without(self.used, utility)
