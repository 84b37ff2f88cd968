"""Jambo, as the search and the training see it."""

from typing import Final, cast, final

from mypy_extensions import i64, u8

from karibu.bots.jambo.closing import closes_and_loses
from karibu.bots.jambo.features import Glimpse, describe
from karibu.bots.jambo.heuristic import JamboThumb
from karibu.bots.jambo.heuristic_weights import SENSIBLE, Taste
from karibu.bots.judge import Judge, mixed, squashed
from karibu.engine.cardset import Cards, copies, first, kinds, rest, size, with_card, without
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY, State
from karibu.games.jambo import turn
from karibu.games.jambo.actions import is_last_turn, winner
from karibu.games.jambo.cards import APE, HYENA
from karibu.games.jambo.notation import BID, DRAW, END, NOTHING, PASS
from karibu.games.jambo.rulebook import RULEBOOK
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, GUARDING, NO_STEP, RAINMAKING
from karibu.games.jambo.trader import Trader

_MARGIN_SHARE: Final = 0.15
_TRUST_WITHIN_A_TURN: Final = 3.0
_TRUST_IN_A_DRAW: Final = 8.0
_TRUST_AT_TURNS_END: Final = 20.0


@final
class JamboJudge(Judge):
    def __init__(self) -> None:
        super().__init__(RULEBOOK, JamboThumb(SENSIBLE), _MARGIN_SHARE)
        self._taste = Taste(SENSIBLE)
        self._answers = Moves()

    def is_last_turn(self, state: State) -> bool:
        market = cast(JamboState, state)
        return is_last_turn(market) and market.to_move == market.active.seat

    def is_hopeless(self, state: State, option: Move) -> bool:
        return closes_and_loses(cast(JamboState, state), option, self.chance)

    def list_options(self, state: State, options: Moves) -> None:
        market = cast(JamboState, state)
        options.clear()
        if market.step != BIDDING:
            turn.list_moves(market, options)
            return
        # Raising by one gives nothing away, and keeps the tree narrow.
        options.add(PASS, NOTHING)
        if market.chooser().gold > market.amount:
            options.add(BID, market.amount + 1)

    def foresee(self, before: State, after: State, option: Move) -> None:
        earlier, market = cast(JamboState, before), cast(JamboState, after)
        me, glimpse = market.chooser(), Glimpse()
        generator = market.chance.generator
        turn.apply(market, option)
        self._settle(earlier, market, me, glimpse)
        if market.to_move == NOBODY:
            return
        if market.deck.size < earlier.deck.size or market.chance.generator != generator:
            glimpse.unseen_cards = _forget_new_cards(earlier.chooser(), me)
            glimpse.blind = len(market.turned) > 0
        describe(earlier, market, me, glimpse, self._taste, self.features)

    def payoff(self, state: State, seat: i64) -> float:
        market = cast(JamboState, state)
        margin = float(market.trader(seat).gold - market.trader(1 - seat).gold)
        if market.to_move != NOBODY:
            return squashed(margin / 30.0)
        won = 1.0 - self.margin_share if winner(market) == seat else 0.0
        return won + self.margin_share * squashed(margin / 20.0)

    def trust(self, state: State, option: Move) -> float:
        market = cast(JamboState, state)
        if market.step == NO_STEP and verb_of(option) == END:
            return _TRUST_AT_TURNS_END
        if market.step != NO_STEP or market.actions > 1:
            return _TRUST_IN_A_DRAW if verb_of(option) == DRAW else _TRUST_WITHIN_A_TURN
        return _TRUST_AT_TURNS_END

    def observe(self, state: State) -> i64:
        market = cast(JamboState, state)
        me = market.chooser()
        rival = market.other(me)
        key = mixed(market.step + 1 + 32 * market.actions + 1024 * market.active.seat, market.amount)
        key = mixed(mixed(_with_cards(key, me.hand), me.wares), rival.wares)
        key = mixed(mixed(mixed(key, me.gold), rival.gold), size(rival.hand))
        key = _with_cards(_with_cards(key, rival.utilities), market.pool)
        for card in market.turned:
            key = mixed(key, i64(card))
        return mixed(key, market.card + 1)

    def redeal(self, state: State) -> None:
        market = cast(JamboState, state)
        me, deck = market.chooser(), market.deck
        rival, row = market.other(me), market.deck.row
        buried = deck.size - me.foreseen
        hidden = _beyond(rival.hand, rival.shown)
        hand = rival.shown
        dealt: i64 = 0
        pool = row[: buried + size(hidden)]
        while size(hidden):
            pool[buried + dealt] = u8(first(kinds(hidden)))
            hidden = without(hidden, first(kinds(hidden)))
            dealt += 1
        market.chance.shuffle(pool, len(pool))
        for place in range(buried):
            row[place] = pool[place]
        for place in range(buried, buried + dealt):
            hand = with_card(hand, i64(pool[place]))
        rival.hand = hand

    def _settle(self, earlier: JamboState, market: JamboState, me: Trader, glimpse: Glimpse) -> None:
        """Finish the open effect by rules of thumb, as far as that shows nothing new."""
        while market.step != NO_STEP:
            if len(market.turned) or market.step == BIDDING:
                return
            if market.step == GUARDING or market.step == RAINMAKING:
                glimpse.at_risk = market.card
                if market.card == APE or market.card == HYENA:
                    return
                turn.apply(market, move_of(PASS, NOTHING))
                continue
            if earlier.step == GUARDING and market.card == APE:
                _hide_pool(earlier, market)
                return
            self._answers.clear()
            turn.list_moves(market, self._answers)
            generator = self.chance.generator
            answer = self.thumb.choose(market, self._answers, self.chance)
            self.chance.generator = generator
            turn.apply(market, answer)
        if market.to_move == me.seat and market.actions == 0:
            turn.apply(market, move_of(END, NOTHING))


def _hide_pool(earlier: JamboState, market: JamboState) -> None:
    market.active.hand = earlier.active.hand
    market.rival.hand = earlier.rival.hand


def _forget_new_cards(earlier: Trader, me: Trader) -> i64:
    new = _beyond(me.hand, earlier.hand)
    if size(new) <= earlier.foreseen:
        return 0
    me.hand = _beyond(me.hand, new)
    return size(new)


def _beyond(cards: Cards, known: Cards) -> Cards:
    left = kinds(known)
    while left:
        for _each in range(copies(known, first(left))):
            cards = without(cards, first(left))
        left = rest(left)
    return cards


def _with_cards(key: i64, cards: Cards) -> i64:
    return mixed(mixed(key, kinds(cards)), size(cards))
