"""Jambo by rules of thumb: each move is rated by the gold that it seems to gain."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.jambo import prospects
from karibu.bots.jambo.appraisal import HOPELESS, Appraisal
from karibu.bots.jambo.heuristic_weights import HeuristicWeights
from karibu.bots.policy import Policy
from karibu.engine.cardset import Card, size
from karibu.engine.moves import Move, thing_of, verb_of
from karibu.engine.state import State
from karibu.engine.tally import one
from karibu.games.jambo import cards, notation
from karibu.games.jambo.actions import BONUS_ACTIONS
from karibu.games.jambo.cards import is_animal, is_utility
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import NO_STEP

# Added to what is worth doing and must come before the other plays.
_FIRST: Final = 100.0


@final
class JamboHeuristic(Policy):
    def __init__(self, figures: dict[str, float]) -> None:
        self._weights = HeuristicWeights(figures)
        self._appraisal: Appraisal | None = None

    def prepare(self, state: State) -> None:
        jambo = cast(JamboState, state)
        self._appraisal = Appraisal(jambo, jambo.chooser(), self._weights)

    def rate(self, move: Move) -> float:
        appraisal = self._appraisal
        assert appraisal is not None
        if appraisal.state.step == NO_STEP:
            return _rate_action(appraisal, verb_of(move), thing_of(move))
        return _rate_answer(appraisal, verb_of(move), thing_of(move))


def _rate_action(appraisal: Appraisal, verb: i64, card: Card) -> float:
    state, weights = appraisal.state, appraisal.weights
    if verb == notation.END:
        return 0.0
    cost = weights.action + (weights.bonus if state.actions == BONUS_ACTIONS else 0.0)
    if verb == notation.DRAW:
        return (
            _FIRST if state.actions > prospects.trades_in_hand(appraisal) and appraisal.can_sell else HOPELESS
        )
    if verb == notation.BUY:
        return prospects.buying(appraisal, card) - cost
    if verb == notation.SELL:
        return prospects.selling(appraisal, card) - cost
    if verb == notation.USE:
        gain = prospects.of_utility(appraisal, card) - cost
        return gain + 2.0 * _FIRST if card == cards.MASK and gain > 0.0 else gain
    gain = _playing(appraisal, card) - appraisal.kept_worth(card) - cost
    return gain + 0.5 * _FIRST if card == cards.WISE_MAN and gain > 0.0 else gain


def _playing(appraisal: Appraisal, card: Card) -> float:
    if card == cards.SMALL_STAND:
        return appraisal.stand_gain()
    if is_utility(card):
        return appraisal.laying_gain(card)
    return prospects.of_animal(appraisal, card) if is_animal(card) else prospects.of_person(appraisal, card)


def _rate_answer(appraisal: Appraisal, verb: i64, thing: i64) -> float:
    """Declining (`pass`, `done`, `discard`) is worth nothing."""
    state = appraisal.state
    if verb == notation.KEEP:
        spare_actions = state.actions - prospects.trades_in_hand(appraisal)
        bar = appraisal.weights.good_draw * appraisal.future * min(1.0, float(spare_actions - 1) / 3.0)
        return appraisal.gaining_card(i64(state.turned[0])) - bar + 0.01
    if verb == notation.PLAY or verb == notation.USE:
        return 1.0 if verb == notation.PLAY else prospects.of_utility(appraisal, thing)
    if verb == notation.BID:
        return _rate_bid(appraisal, thing)
    if verb == notation.STORE:
        return appraisal.change(appraisal.me.wares + one(thing), appraisal.me.hand) - float(
            sixth_space_fee(appraisal.me, 1)
        )
    if verb == notation.TAKE_WARE:
        return _rate_taking_ware(appraisal, thing)
    if verb == notation.GIVE_WARE:
        return _rate_giving_ware(appraisal, thing)
    if verb == notation.TAKE_CARD:
        laid = state.card == cards.CROCODILE or state.card == cards.LION
        return (
            appraisal.weights.usual_gain[thing]
            if laid
            else appraisal.gaining_card(thing) + 0.3 * appraisal.usual_worth(thing)
        )
    if verb == notation.GIVE_CARD:
        return appraisal.losing_card(thing) - appraisal.weights.spite * appraisal.usual_worth(thing)
    if verb == notation.DISCARD:
        if state.card == cards.DANCER:
            return prospects.dance(appraisal, thing)
        return appraisal.losing_card(thing) + (
            appraisal.unseen_cards(1) if state.card == cards.KETTLE else 0.0
        )
    if verb == notation.SCRAP:
        return -appraisal.weights.usual_gain[thing]
    return _rate_option(appraisal, thing) if verb == notation.CHOOSE else 0.0


def _rate_bid(appraisal: Appraisal, bid: i64) -> float:
    """Raise by one, for as long as the lot is worth it."""
    state = appraisal.state
    if bid > state.amount + 1:
        return HOPELESS
    worth = appraisal.gaining_wares(state.loose) if state.loose else 0.0
    for card in state.turned:
        worth += appraisal.gaining_card(i64(card))
    return appraisal.weights.bid * worth + appraisal.spending(bid)


def _rate_taking_ware(appraisal: Appraisal, ware: i64) -> float:
    state = appraisal.state
    if state.card == cards.THRONE:
        return prospects.throne_swap(appraisal, ware)
    alike: i64 = 1
    if state.card == cards.SHAMAN:
        alike = state.amount
    elif state.card == cards.BASKET_MAKER:
        alike = state.rules.amounts.basket_wares
    elif state.card == cards.CARRIER:
        alike = state.rules.amounts.carried_wares
    chosen = state.loose if state.card == cards.TRAVELING_MERCHANT else i64(0)
    return appraisal.change(appraisal.me.wares + chosen + alike * one(ware), appraisal.me.hand)


def _rate_giving_ware(appraisal: Appraisal, ware: i64) -> float:
    state = appraisal.state
    if state.card == cards.SHAMAN:
        return prospects.shaman_swap(appraisal, ware)
    if state.card == cards.THRONE:
        return appraisal.change(appraisal.me.wares + one(state.ware) - one(ware), appraisal.me.hand)
    return appraisal.losing_wares(one(ware)) + float(state.rules.amounts.portuguese_price)


def _rate_option(appraisal: Appraisal, option: i64) -> float:
    state = appraisal.state
    if state.card == cards.CHEETAH:
        if option == notation.TO_PAY:
            return appraisal.spending(state.rules.amounts.cheetah_toll) - float(
                state.rules.amounts.cheetah_toll
            )
        return -appraisal.unseen_cards(state.rules.amounts.cheetah_cards)
    if option == notation.TO_PAY:
        return appraisal.spending(1)
    if option == notation.TO_DRAW:
        return appraisal.unseen_cards(state.rules.amounts.elder_draws_to - size(appraisal.me.hand))
    if option == notation.TO_DISCARD:
        return prospects.elder_cut(appraisal)
    return (
        appraisal.best_wares(state.supply, state.rules.amounts.carried_wares)
        if option == notation.THE_WARES
        else appraisal.unseen_cards(state.rules.amounts.carried_cards)
    )
