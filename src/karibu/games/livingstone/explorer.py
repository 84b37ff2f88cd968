"""One player: purse, chest, gems, cards and tents, and what the others know of the chest."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from karibu.engine.cardset import Cards, no_cards
from karibu.engine.tally import Tally


@final
@mypyc_attr(acyclic=True)
class Explorer:
    def __init__(self, seat: i64, coins: i64, tents: i64) -> None:
        self.seat: i64 = seat
        self.coins: i64 = coins
        self.tents: i64 = tents
        self.donated: i64 = 0
        self.score: i64 = 0
        self.gems: Tally = 0
        self.hand: Cards = no_cards()
        self.last_die: i64 = 0
        self.passed = False
        # The least and the most that the chest can hold, as the others must judge it.
        self.chest_least: i64 = 0
        self.chest_most: i64 = 0

    def copy(self) -> "Explorer":
        twin = Explorer(self.seat, self.coins, self.tents)
        twin.donated = self.donated
        twin.score = self.score
        twin.gems = self.gems
        twin.hand = self.hand
        twin.last_die = self.last_die
        twin.passed = self.passed
        twin.chest_least = self.chest_least
        twin.chest_most = self.chest_most
        return twin

    def money(self) -> i64:
        """Purse and chest together, which is public."""
        return self.coins + self.donated

    def pay(self, price: i64) -> None:
        self.coins -= price
        self.chest_most = min(self.chest_most, self.money())

    def donate(self, coins: i64) -> None:
        self.coins -= coins
        self.donated += coins
        self.chest_least += 1
        self.chest_most = self.money()
