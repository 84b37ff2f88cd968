"""Jambo by rules of thumb: each move is rated by the gold that it seems to gain."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.jambo import prospects
from karibu.bots.jambo.appraisal import HOPELESS, Appraisal
from karibu.bots.jambo.heuristic_weights import Taste
from karibu.bots.policy import Policy
from karibu.engine.cardset import Card, size
from karibu.engine.moves import Move, thing_of, verb_of
from karibu.engine.state import State
from karibu.engine.tally import one
from karibu.games.jambo import cards, notation
from karibu.games.jambo.actions import BONUS_ACTIONS
from karibu.games.jambo.animals import CHEETAH_CARDS, CHEETAH_TOLL
from karibu.games.jambo.cards import is_animal, is_utility
from karibu.games.jambo.people import CARRIED, ELDER_DRAWS_TO, PORTUGUESE_PRICE
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import NO_STEP

# Added to what is worth doing and must come before the other plays.
_FIRST: Final = 100.0


@final
class JamboThumb(Policy):
    def __init__(self, figures: dict[str, float]) -> None:
        self._taste = Taste(figures)
        self._eye: Appraisal | None = None

    def study(self, state: State) -> None:
        market = cast(JamboState, state)
        self._eye = Appraisal(market, market.chooser(), self._taste)

    def rate(self, move: Move) -> float:
        eye = self._eye
        assert eye is not None
        if eye.market.step == NO_STEP:
            return _rate_action(eye, verb_of(move), thing_of(move))
        return _rate_answer(eye, verb_of(move), thing_of(move))


def _rate_action(eye: Appraisal, verb: i64, card: Card) -> float:
    market, taste = eye.market, eye.taste
    if verb == notation.END:
        return 0.0
    cost = taste.action + (taste.bonus if market.actions == BONUS_ACTIONS else 0.0)
    if verb == notation.DRAW:
        return _FIRST if market.actions > prospects.trades_in_hand(eye) and eye.can_sell else HOPELESS
    if verb == notation.BUY:
        return prospects.buying(eye, card) - cost
    if verb == notation.SELL:
        return prospects.selling(eye, card) - cost
    if verb == notation.USE:
        gain = prospects.of_utility(eye, card) - cost
        return gain + 2.0 * _FIRST if card == cards.MASK and gain > 0.0 else gain
    gain = _playing(eye, card) - eye.kept_worth(card) - cost
    return gain + 0.5 * _FIRST if card == cards.WISE_MAN and gain > 0.0 else gain


def _playing(eye: Appraisal, card: Card) -> float:
    if card == cards.SMALL_STAND:
        return eye.stand_gain()
    if is_utility(card):
        return eye.laying_gain(card)
    return prospects.of_animal(eye, card) if is_animal(card) else prospects.of_person(eye, card)


def _rate_answer(eye: Appraisal, verb: i64, thing: i64) -> float:
    """Declining (`pass`, `done`, `discard`) is worth nothing."""
    market = eye.market
    if verb == notation.KEEP:
        spare_actions = market.actions - prospects.trades_in_hand(eye)
        bar = eye.taste.good_draw * eye.future * min(1.0, float(spare_actions - 1) / 3.0)
        return eye.gaining_card(i64(market.turned[0])) - bar + 0.01
    if verb == notation.PLAY or verb == notation.USE:
        return 1.0 if verb == notation.PLAY else prospects.of_utility(eye, thing)
    if verb == notation.BID:
        return _rate_bid(eye, thing)
    if verb == notation.STORE:
        return eye.change(eye.me.wares + one(thing), eye.me.hand) - float(sixth_space_fee(eye.me, 1))
    if verb == notation.TAKE_WARE:
        return _rate_taking_ware(eye, thing)
    if verb == notation.GIVE_WARE:
        return _rate_giving_ware(eye, thing)
    if verb == notation.TAKE_CARD:
        laid = market.card == cards.CROCODILE or market.card == cards.LION
        return eye.taste.usual_gain[thing] if laid else eye.gaining_card(thing) + 0.3 * eye.usual_worth(thing)
    if verb == notation.GIVE_CARD:
        return eye.losing_card(thing) - eye.taste.spite * eye.usual_worth(thing)
    if verb == notation.DISCARD:
        if market.card == cards.DANCER:
            return prospects.dance(eye, thing)
        return eye.losing_card(thing) + (eye.unseen_cards(1) if market.card == cards.KETTLE else 0.0)
    if verb == notation.SCRAP:
        return -eye.taste.usual_gain[thing]
    return _rate_option(eye, thing) if verb == notation.CHOOSE else 0.0


def _rate_bid(eye: Appraisal, bid: i64) -> float:
    """Raise by one, for as long as the lot is worth it."""
    market = eye.market
    if bid > market.amount + 1:
        return HOPELESS
    worth = eye.gaining_wares(market.loose) if market.loose else 0.0
    for card in market.turned:
        worth += eye.gaining_card(i64(card))
    return eye.taste.bid * worth + eye.spending(bid)


def _rate_taking_ware(eye: Appraisal, ware: i64) -> float:
    market = eye.market
    if market.card == cards.THRONE:
        return prospects.throne_swap(eye, ware)
    alike: i64 = 1
    if market.card == cards.SHAMAN:
        alike = market.amount
    elif market.card == cards.BASKET_MAKER or market.card == cards.CARRIER:
        alike = CARRIED
    chosen = market.loose if market.card == cards.TRAVELING_MERCHANT else i64(0)
    return eye.change(eye.me.wares + chosen + alike * one(ware), eye.me.hand)


def _rate_giving_ware(eye: Appraisal, ware: i64) -> float:
    market = eye.market
    if market.card == cards.SHAMAN:
        return prospects.shaman_swap(eye, ware)
    if market.card == cards.THRONE:
        return eye.change(eye.me.wares + one(market.ware) - one(ware), eye.me.hand)
    return eye.losing_wares(one(ware)) + float(PORTUGUESE_PRICE)


def _rate_option(eye: Appraisal, option: i64) -> float:
    market = eye.market
    if market.card == cards.CHEETAH:
        if option == notation.TO_PAY:
            return eye.spending(CHEETAH_TOLL) - float(CHEETAH_TOLL)
        return -eye.unseen_cards(CHEETAH_CARDS)
    if option == notation.TO_PAY:
        return eye.spending(1)
    if option == notation.TO_DRAW:
        return eye.unseen_cards(ELDER_DRAWS_TO - size(eye.me.hand))
    if option == notation.TO_DISCARD:
        return prospects.elder_cut(eye)
    return (
        eye.best_wares(market.supply, CARRIED) if option == notation.THE_WARES else eye.unseen_cards(CARRIED)
    )
