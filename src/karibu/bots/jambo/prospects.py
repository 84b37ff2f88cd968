"""What a card's effect would bring if it acted now, in gold."""

from typing import Final

from mypy_extensions import i64

from karibu.bots.jambo.appraisal import HOPELESS, Appraisal
from karibu.engine.cardset import Card, Cards, first, kinds, rest, size, without
from karibu.engine.tally import Tally, all_of, count, one, total
from karibu.games.jambo import cards
from karibu.games.jambo.animals import CHEETAH_TOLL
from karibu.games.jambo.cards import UTILITIES, WARE_CARDS, WARE_KINDS, lot_of
from karibu.games.jambo.people import (
    BASKET_PRICE,
    DANCER_WARES,
    ELDER_CUTS_TO,
    ELDER_DRAWS_TO,
    PORTUGUESE_PRICE,
    dancer_cards,
)
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.trade import WISE_MAN_BONUS, buying_price, selling_price, why_not_buy, why_not_sell
from karibu.games.jambo.utilities import STATUE_PRICE, SUPPLIES_PRICE, WEAPONS_PAY, WELL_PRICE

# Gold in the purse is safe from animals, so a sale is always worth an action.
_LEAST_FOR_A_SALE: Final = 1.5


def buying(eye: Appraisal, card: Card) -> float:
    cost = buying_price(eye.market, card) + sixth_space_fee(eye.me, total(lot_of(card)))
    return eye.change(eye.me.wares + lot_of(card), without(eye.me.hand, card)) + eye.spending(cost)


def selling(eye: Appraisal, card: Card) -> float:
    loss = eye.change(eye.me.wares - lot_of(card), without(eye.me.hand, card))
    return max(float(selling_price(eye.market, card)) + loss, _LEAST_FOR_A_SALE)


def trades_in_hand(eye: Appraisal) -> i64:
    """How many trades are worth making now."""
    trades: i64 = 0
    left = kinds(eye.me.hand) & WARE_CARDS
    while left:
        card = first(left)
        if why_not_sell(eye.me, card) is None or (
            why_not_buy(eye.market, eye.me, card) is None and buying(eye, card) > 0.0
        ):
            trades += 1
        left = rest(left)
    return trades


def of_person(eye: Appraisal, card: Card) -> float:
    market, me = eye.market, eye.me
    if card == cards.SHAMAN:
        best = 0.0
        for ware in range(i64(WARE_KINDS)):
            best = max(best, shaman_swap(eye, ware))
        return best
    if card == cards.TRIBAL_ELDER:
        return max(eye.unseen_cards(ELDER_DRAWS_TO + 1 - size(me.hand)), elder_cut(eye))
    if card == cards.WISE_MAN:
        return float(WISE_MAN_BONUS * min(trades_in_hand(eye), market.actions - 1))
    if card == cards.PORTUGUESE:
        return _portuguese(eye)
    if card == cards.BASKET_MAKER:
        return eye.best_wares(market.supply, 2) + eye.spending(BASKET_PRICE)
    if card == cards.TRAVELING_MERCHANT:
        return 0.6 * eye.best_wares(market.supply, 1)
    if card == cards.DANCER:
        best = 0.0
        left = dancer_cards(kinds(me.hand))
        while left:
            best = max(best, dance(eye, first(left)))
            left = rest(left)
        return best
    if card == cards.DRUMMER:
        return eye.gaining_best_card(market.deck.discarded_kinds() & UTILITIES)
    return eye.taste.usual_gain[card] * max(eye.future, 0.5 if card == cards.PSYCHIC else 0.0)


def of_animal(eye: Appraisal, card: Card) -> float:
    me, rival, spite = eye.me, eye.rival, eye.taste.spite
    both_ways = 1.0 + spite
    if card == cards.PARROT:
        return eye.best_wares(rival.wares, 1) + spite * eye.taste.ware * 2.0
    if card == cards.CROCODILE:
        return 1.0 + spite * best_utility(eye, rival.utilities)
    if card == cards.SNAKE:
        return spite * _spare_utilities(eye, rival.utilities) - _spare_utilities(eye, me.utilities)
    if card == cards.ELEPHANT:
        gained = min((total(rival.wares) - total(me.wares) + 1) >> 1, me.free_spaces())
        return both_ways * eye.taste.ware * float(gained) + 0.3 * float(total(rival.wares))
    if card == cards.APE:
        return both_ways * eye.unseen_cards((size(rival.hand) - size(me.hand) + 2) >> 1)
    if card == cards.LION:
        gained = (size(rival.utilities) - size(me.utilities) + 1) >> 1
        return both_ways * float(gained) * best_utility(eye, rival.utilities if gained > 0 else me.utilities)
    if card == cards.CHEETAH:
        return both_ways * float(CHEETAH_TOLL)
    return eye.taste.usual_gain[card]


def of_utility(eye: Appraisal, card: Card) -> float:
    market, me = eye.market, eye.me
    if card == cards.WELL:
        return eye.unseen_cards(1) + eye.spending(WELL_PRICE)
    if card == cards.DRUMS:
        return eye.unseen_cards(1) + eye.losing_wares(eye.least_useful_ware(me.wares, me.hand))
    if card == cards.THRONE:
        best = HOPELESS
        for ware in range(i64(WARE_KINDS)):
            if count(eye.rival.wares, ware):
                best = max(best, throne_swap(eye, ware))
        return best + eye.taste.spite
    if card == cards.BOAT:
        return eye.best_wares(market.supply, 1) + eye.losing_worst_card()
    if card == cards.SCALE:
        return eye.unseen_cards(1) * (1.4 - 0.6 * eye.taste.spite) - 1.0
    if card == cards.MASK:
        return eye.gaining_card(market.deck.discard_at(0)) + eye.losing_worst_card()
    if card == cards.SUPPLIES:
        return 1.4 * eye.unseen_cards(1) + max(eye.spending(SUPPLIES_PRICE), eye.losing_worst_card())
    if card == cards.KETTLE:
        return 1.3 * (eye.unseen_cards(1) + eye.losing_worst_card())
    if card == cards.LEOPARD_STATUE:
        return eye.best_wares(market.supply, 1) + eye.spending(STATUE_PRICE)
    return float(WEAPONS_PAY) + eye.losing_worst_card()


def shaman_swap(eye: Appraisal, given: i64) -> float:
    wares, best = eye.me.wares, HOPELESS
    amount = count(wares, given)
    for ware in range(i64(WARE_KINDS)):
        if amount and ware != given and count(eye.market.supply, ware) >= amount:
            best = max(best, eye.change(wares - all_of(wares, given) + amount * one(ware), eye.me.hand))
    return best


def throne_swap(eye: Appraisal, taken: i64) -> float:
    wares, best = eye.me.wares, HOPELESS
    for ware in range(i64(WARE_KINDS)):
        if ware != taken and count(wares, ware):
            best = max(best, eye.change(wares + one(taken) - one(ware), eye.me.hand))
    return best


def elder_cut(eye: Appraisal) -> float:
    return eye.taste.spite * eye.unseen_cards(size(eye.rival.hand) - ELDER_CUTS_TO)


def dance(eye: Appraisal, card: Card) -> float:
    wares, hand = eye.me.wares, without(eye.me.hand, card)
    for _each in range(DANCER_WARES):
        wares -= eye.least_useful_ware(wares, hand)
    return float(eye.market.rules.selling_prices[card]) + eye.change(wares, hand)


def best_utility(eye: Appraisal, utilities: Cards) -> float:
    best = 0.0
    left = kinds(utilities)
    while left:
        best = max(best, eye.taste.usual_gain[first(left)])
        left = rest(left)
    return best * eye.future


def _spare_utilities(eye: Appraisal, utilities: Cards) -> float:
    return 0.7 * best_utility(eye, utilities) * float(max(size(utilities) - 1, i64(0)))


def _portuguese(eye: Appraisal) -> float:
    wares: Tally = eye.me.wares
    best, takings = 0.0, 0.0
    while wares:
        wares -= eye.least_useful_ware(wares, eye.me.hand)
        takings += float(PORTUGUESE_PRICE)
        best = max(best, takings + eye.change(wares, eye.me.hand))
    return best
