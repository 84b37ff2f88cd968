"""Jambo, as the search and the training see it."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.evaluator import Evaluator, mixed, squashed
from karibu.bots.jambo.closing import closes_and_loses, ending_wins
from karibu.bots.jambo.features import Unknowns, describe
from karibu.bots.jambo.heuristic import JamboHeuristic
from karibu.bots.jambo.heuristic_weights import SENSIBLE, HeuristicWeights
from karibu.bots.jambo.outlook import Outlook
from karibu.engine.cardset import Cards, beyond, kinds, size
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY, State
from karibu.games.jambo import turn
from karibu.games.jambo.actions import end_would_close, is_last_turn, winner
from karibu.games.jambo.cards import APE, HYENA
from karibu.games.jambo.deal import redeal
from karibu.games.jambo.notation import BID, DRAW, END, GIVE_CARD, NOTHING, PASS, SELL
from karibu.games.jambo.rulebook import RULEBOOK
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, GIVING_CARD, GUARDING, NO_STEP, RAINMAKING
from karibu.games.jambo.trader import Trader

_MARGIN_SHARE: Final = 0.15
# Few finished games pay more than this.
_ALL_BUT_WON: Final = 0.99
_MOST_KINDS_IN_HAND: Final = 50
_PRIOR_WEIGHT_WITHIN_A_TURN: Final = 3.0
_PRIOR_WEIGHT_OF_A_DRAW: Final = 8.0
_PRIOR_WEIGHT_AT_TURNS_END: Final = 20.0


@final
class JamboEvaluator(Evaluator):
    def __init__(self) -> None:
        super().__init__(RULEBOOK, JamboHeuristic(SENSIBLE), _MARGIN_SHARE)
        self._weights = HeuristicWeights(SENSIBLE)
        self._answers = Moves()
        self._outlook = Outlook()

    def is_last_turn(self, state: State) -> bool:
        jambo = cast(JamboState, state)
        return is_last_turn(jambo) and jambo.to_move == jambo.active.seat

    def rating_work(self, state: State) -> i64:
        """An appraisal sets each card in hand against each other."""
        held = min(size(cast(JamboState, state).chooser().hand), i64(_MOST_KINDS_IN_HAND))
        return 1 + (held * held >> 5)

    def is_hopeless(self, state: State, option: Move) -> bool:
        return closes_and_loses(cast(JamboState, state), option, self.chance)

    def is_pointless(self, state: State, option: Move) -> bool:
        jambo = cast(JamboState, state)
        if jambo.step != NO_STEP or not is_last_turn(jambo) or verb_of(option) == END:
            return False
        return ending_wins(jambo)

    def may_dawdle(self, state: State, value: float) -> bool:
        return value > _ALL_BUT_WON and cast(JamboState, state).closer == NOBODY

    def briskest(self, state: State, options: Moves) -> Move:
        """A sale, or else the end of a turn that closes the game."""
        jambo = cast(JamboState, state)
        for wanted in [SELL, END] if end_would_close(jambo) else [SELL]:
            for place in range(options.size):
                if verb_of(options.at(place)) == wanted:
                    return options.at(place)
        return self.heuristic.choose(jambo, options, self.chance)

    def list_options(self, state: State, options: Moves) -> None:
        jambo = cast(JamboState, state)
        options.clear()
        if jambo.step == BIDDING:
            _list_bids(jambo, options)
        elif jambo.step == GIVING_CARD and size(jambo.active.hand) > size(jambo.active.shown):
            # The rival knows the card that the Hyena took, and handing it back would gain nothing.
            options.add_cards(GIVE_CARD, kinds(jambo.active.hand) & ~kinds(jambo.active.shown))
        if options.size == 0:
            turn.list_moves(jambo, options)

    def describe_after(self, before: State, after: State, option: Move) -> None:
        earlier, jambo = cast(JamboState, before), cast(JamboState, after)
        me, unknowns = jambo.chooser(), Unknowns()
        generator = jambo.chance.generator
        turn.apply(jambo, option)
        self._settle(earlier, jambo, me, unknowns)
        if jambo.to_move == NOBODY:
            return
        if jambo.deck.size < earlier.deck.size or jambo.chance.generator != generator:
            unknowns.unseen_cards = _forget_new_cards(earlier.chooser(), me)
            unknowns.blind = len(jambo.turned) > 0
        gone = describe(earlier, jambo, me, unknowns, self._weights, self.features)
        if self.describes_fully:
            self._outlook.describe(earlier, jambo, me, gone, self.features)

    def payoff(self, state: State, seat: i64) -> float:
        jambo = cast(JamboState, state)
        margin = float(jambo.trader(seat).gold - jambo.trader(1 - seat).gold)
        if jambo.to_move != NOBODY:
            return squashed(margin / 30.0)
        won = 1.0 - self.margin_share if winner(jambo) == seat else 0.0
        return won + self.margin_share * squashed(margin / 20.0)

    def prior_weight(self, state: State, option: Move) -> float:
        jambo = cast(JamboState, state)
        if jambo.step == NO_STEP and verb_of(option) == END:
            return _PRIOR_WEIGHT_AT_TURNS_END
        if jambo.step != NO_STEP or jambo.actions > 1:
            return _PRIOR_WEIGHT_OF_A_DRAW if verb_of(option) == DRAW else _PRIOR_WEIGHT_WITHIN_A_TURN
        return _PRIOR_WEIGHT_AT_TURNS_END

    def view_key(self, state: State) -> i64:
        jambo = cast(JamboState, state)
        me = jambo.chooser()
        rival = jambo.other(me)
        key = mixed(jambo.step + 1 + 32 * jambo.actions + 1024 * jambo.active.seat, jambo.amount)
        key = mixed(mixed(_with_cards(key, me.hand), me.wares), rival.wares)
        key = mixed(mixed(mixed(key, me.gold), rival.gold), size(rival.hand))
        key = _with_cards(_with_cards(key, rival.utilities), jambo.pool)
        for card in jambo.turned:
            key = mixed(key, i64(card))
        return mixed(key, jambo.card + 1)

    def redeal(self, state: State) -> None:
        redeal(cast(JamboState, state), self.hand_odds)

    def _settle(self, earlier: JamboState, jambo: JamboState, me: Trader, unknowns: Unknowns) -> None:
        """Finish the open effect by rules of thumb, as far as that shows nothing new."""
        while jambo.step != NO_STEP:
            if len(jambo.turned) or jambo.step == BIDDING:
                return
            if jambo.step == GUARDING or jambo.step == RAINMAKING:
                unknowns.at_risk = jambo.card
                if jambo.card == APE or jambo.card == HYENA:
                    return
                turn.apply(jambo, move_of(PASS, NOTHING))
                continue
            if earlier.step == GUARDING and jambo.card == APE:
                _hide_pool(earlier, jambo)
                return
            if self.is_spent():
                return
            self._answers.clear()
            turn.list_moves(jambo, self._answers)
            self.work += self._answers.size * self.rating_work(jambo)
            generator = self.chance.generator
            answer = self.heuristic.choose(jambo, self._answers, self.chance)
            self.chance.generator = generator
            turn.apply(jambo, answer)
        if jambo.to_move == me.seat and jambo.actions == 0:
            turn.apply(jambo, move_of(END, NOTHING))


def _list_bids(jambo: JamboState, options: Moves) -> None:
    """Raising by one gives nothing away, and keeps the tree narrow. Whoever began the auction opens it."""
    can_raise = jambo.chooser().gold > jambo.amount
    if not (can_raise and jambo.amount == 0 and jambo.to_move == jambo.active.seat):
        options.add(PASS, NOTHING)
    if can_raise:
        options.add(BID, jambo.amount + 1)


def _hide_pool(earlier: JamboState, jambo: JamboState) -> None:
    jambo.active.hand = earlier.active.hand
    jambo.rival.hand = earlier.rival.hand


def _forget_new_cards(earlier: Trader, me: Trader) -> i64:
    new = beyond(me.hand, earlier.hand)
    if size(new) <= earlier.foreseen:
        return 0
    me.hand = beyond(me.hand, new)
    return size(new)


def _with_cards(key: i64, cards: Cards) -> i64:
    return mixed(mixed(key, kinds(cards)), size(cards))
