"""What one player's wares and cards are worth in gold, and what one more or fewer would change."""

from typing import Final, final

from mypy_extensions import i64

from karibu.bots.jambo.heuristic_weights import HeuristicWeights
from karibu.engine.cardset import (
    Card,
    Cards,
    Kinds,
    copies,
    first,
    holds,
    kinds,
    rest,
    size,
    with_card,
    without,
)
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, covers, lacking, one, total
from karibu.games.jambo.cards import SMALL_STAND, WARE_CARDS, WARE_KINDS, is_utility, is_ware_card
from karibu.games.jambo.stands import SIXTH_SPACE_FEE
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trade import stand_price
from karibu.games.jambo.trader import MOST_UTILITIES, Trader

HOPELESS: Final = -1000.0
# A purse that can pay for any ordinary lot.
_WORKING_CAPITAL: Final = 7


@final
class Appraisal:
    def __init__(self, state: JamboState, trader: Trader, weights: HeuristicWeights) -> None:
        self.state = state
        self.me = trader
        self.rival = state.other(trader)
        self.weights = weights
        self._lots = state.rules.lots
        to_go = float(state.rules.goal_gold - max(trader.gold, state.other(trader).gold))
        # How much of their usual worth things keep, now that the end is this near.
        self.future = (
            0.0 if state.closer != NOBODY or to_go <= 0.0 else min(1.0, 0.3 + to_go / weights.horizon)
        )
        # Whether there will be an action to sell with.
        self.can_sell = self.future > 0.0 or (state.closer != trader.seat and state.actions > 1)
        self.best_purchase = 0.0  # What the last call of `worth` found.
        self.now = 0.0
        self.now = self.worth(trader.wares, trader.hand)

    def change(self, wares: Tally, hand: Cards) -> float:
        return self.worth(wares, hand) - self.now

    def worth(self, wares: Tally, hand: Cards) -> float:
        plain = self._trading_worth(wares, hand)
        best_purchase = 0.0
        room = self.me.spaces() - total(wares)
        left = kinds(hand) & WARE_CARDS
        while left:
            card = first(left)
            left = rest(left)
            lot = self._lots[card]
            price = self.state.rules.buying_prices[card] + (SIXTH_SPACE_FEE if total(lot) == room else i64(0))
            if total(lot) <= room and price <= self.me.gold and covers(self.state.supply, lot):
                gain = self._trading_worth(wares + lot, without(hand, card)) - float(price) - plain
                best_purchase = max(best_purchase, gain)
        self.best_purchase = best_purchase
        worth = plain + self.weights.planned_purchase * best_purchase
        left = kinds(hand) & ~WARE_CARDS
        while left:
            worth += self.kept_worth(first(left)) * (0.4 + 0.6 * float(copies(hand, first(left))))
            left = rest(left)
        return worth

    def kept_worth(self, card: Card) -> float:
        """A card that is not a ware card, in hand."""
        gain = self.weights.usual_gain[card] * self.future
        if card == SMALL_STAND:
            gain = self.stand_gain()
        elif is_utility(card):
            gain = self.laying_gain(card)
        return self.weights.patience * max(gain, 0.0)

    def stand_gain(self) -> float:
        usual = self.weights.usual_gain[SMALL_STAND] / float(1 + 2 * self.me.stands)
        return usual * self.future + self.spending(stand_price(self.state))

    def laying_gain(self, utility: Card) -> float:
        gain = self.weights.usual_gain[utility] * self.future * self.future
        if holds(self.me.utilities, utility):
            gain *= 0.4
        return gain * 0.2 if size(self.me.utilities) >= MOST_UTILITIES else gain

    def spending(self, gold: i64) -> float:
        """It hurts more when too little is left to trade with."""
        short = min(gold, max(_WORKING_CAPITAL + gold - self.me.gold, i64(0)))
        return -float(gold) - self.weights.reserve * self.future * float(short)

    def unseen_cards(self, cards: i64) -> float:
        return float(cards) * self.weights.unseen_card * max(self.future, 0.6 if self.can_sell else 0.0)

    def gaining_card(self, card: Card) -> float:
        return self.change(self.me.wares, with_card(self.me.hand, card))

    def losing_card(self, card: Card) -> float:
        return self.change(self.me.wares, without(self.me.hand, card))

    def gaining_wares(self, wares: Tally) -> float:
        """With the sixth space's fee, and less for what would not fit."""
        room, gain = self.me.free_spaces(), self.change(self.me.wares + wares, self.me.hand)
        if total(wares) < room:
            return gain
        stored = gain * float(room) / float(total(wares))
        return max(stored - float(SIXTH_SPACE_FEE), gain * float(max(room - 1, i64(0))) / float(total(wares)))

    def losing_wares(self, wares: Tally) -> float:
        return self.change(self.me.wares - wares, self.me.hand)

    def best_wares(self, source: Tally, alike: i64) -> float:
        best = 0.0
        for ware in range(i64(WARE_KINDS)):
            if count(source, ware) >= alike:
                best = max(best, self.gaining_wares(alike * one(ware)))
        return best

    def least_useful_ware(self, wares: Tally, hand: Cards) -> Tally:
        spared: Tally = 0
        best = HOPELESS
        for ware in range(i64(WARE_KINDS)):
            if count(wares, ware):
                worth = self.worth(wares - one(ware), hand)
                if worth > best:
                    spared, best = one(ware), worth
        return spared

    def losing_worst_card(self) -> float:
        least = HOPELESS
        left = kinds(self.me.hand)
        while left:
            least = max(least, self.losing_card(first(left)))
            left = rest(left)
        return least

    def gaining_best_card(self, among: Kinds) -> float:
        best = 0.0
        while among:
            best = max(best, self.gaining_card(first(among)))
            among = rest(among)
        return best

    def usual_worth(self, card: Card) -> float:
        """To a player whose hand is unknown."""
        weights = self.weights
        return self.future * (
            weights.ware_card if is_ware_card(card) else weights.patience * weights.usual_gain[card]
        )

    def _trading_worth(self, wares: Tally, hand: Cards) -> float:
        """Match the wares to the ware cards, the most nearly complete lots first."""
        weights, future = self.weights, self.future
        ware, ware_card = weights.ware * future, weights.ware_card * future
        worth = 0.0
        unmatched = hand
        for missing in range(i64(3)):
            share = weights.sale_shares[missing] * (future if missing else 1.0 if self.can_sell else 0.0)
            left = kinds(unmatched) & WARE_CARDS
            while left and wares:
                card = first(left)
                short = lacking(wares, self._lots[card])
                if total(short) == missing:
                    at_cost = ware * float(total(self._lots[card])) + ware_card
                    worth += share * (float(self.state.rules.selling_prices[card]) - at_cost)
                    worth += ware * float(total(self._lots[card] - short)) + ware_card
                    wares -= self._lots[card] - short
                    unmatched = without(unmatched, card)
                if total(short) != missing or not holds(unmatched, card):
                    left = rest(left)
        left = kinds(unmatched) & WARE_CARDS
        while left:
            worth += ware_card * float(copies(unmatched, first(left)))
            left = rest(left)
        idle = float(total(wares))
        return worth + idle * ware - future * weights.crowding * idle * idle / float(self.me.spaces())
