"""What a card's effect would bring if it acted now, in gold."""

from typing import Final

from mypy_extensions import i64

from karibu.bots.jambo.appraisal import HOPELESS, Appraisal
from karibu.engine.cardset import Card, Cards, first, kinds, rest, size, without
from karibu.engine.tally import Tally, all_of, count, one, total
from karibu.games.jambo import cards
from karibu.games.jambo.cards import UTILITIES, WARE_CARDS, WARE_KINDS
from karibu.games.jambo.people import (
    dancer_cards,
)
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.trade import buying_price, selling_price, why_not_buy, why_not_sell

# Gold in the purse is safe from animals, so a sale is always worth an action.
_LEAST_FOR_A_SALE: Final = 1.5


def buying(appraisal: Appraisal, card: Card) -> float:
    cost = buying_price(appraisal.state, card) + sixth_space_fee(
        appraisal.me, total(appraisal.state.rules.lots[card])
    )
    return appraisal.change(
        appraisal.me.wares + appraisal.state.rules.lots[card], without(appraisal.me.hand, card)
    ) + appraisal.spending(cost)


def selling(appraisal: Appraisal, card: Card) -> float:
    loss = appraisal.change(
        appraisal.me.wares - appraisal.state.rules.lots[card], without(appraisal.me.hand, card)
    )
    return max(float(selling_price(appraisal.state, card)) + loss, _LEAST_FOR_A_SALE)


def trades_in_hand(appraisal: Appraisal) -> i64:
    """How many trades are worth making now."""
    trades: i64 = 0
    left = kinds(appraisal.me.hand) & WARE_CARDS
    while left:
        card = first(left)
        if why_not_sell(appraisal.state, appraisal.me, card) is None or (
            why_not_buy(appraisal.state, appraisal.me, card) is None and buying(appraisal, card) > 0.0
        ):
            trades += 1
        left = rest(left)
    return trades


def of_person(appraisal: Appraisal, card: Card) -> float:
    state, me = appraisal.state, appraisal.me
    if card == cards.SHAMAN:
        best = 0.0
        for ware in range(i64(WARE_KINDS)):
            best = max(best, shaman_swap(appraisal, ware))
        return best
    if card == cards.TRIBAL_ELDER:
        return max(
            appraisal.unseen_cards(appraisal.state.rules.amounts.elder_draws_to + 1 - size(me.hand)),
            elder_cut(appraisal),
        )
    if card == cards.WISE_MAN:
        return float(
            appraisal.state.rules.amounts.wise_man_bonus * min(trades_in_hand(appraisal), state.actions - 1)
        )
    if card == cards.PORTUGUESE:
        return _portuguese(appraisal)
    if card == cards.BASKET_MAKER:
        return appraisal.best_wares(state.supply, state.rules.amounts.basket_wares) + appraisal.spending(
            appraisal.state.rules.amounts.basket_price
        )
    if card == cards.TRAVELING_MERCHANT:
        return 0.6 * appraisal.best_wares(state.supply, 1)
    if card == cards.DANCER:
        best = 0.0
        left = dancer_cards(kinds(me.hand))
        while left:
            best = max(best, dance(appraisal, first(left)))
            left = rest(left)
        return best
    if card == cards.DRUMMER:
        return appraisal.gaining_best_card(state.deck.discarded_kinds() & UTILITIES)
    return appraisal.weights.usual_gain[card] * max(appraisal.future, 0.5 if card == cards.PSYCHIC else 0.0)


def of_animal(appraisal: Appraisal, card: Card) -> float:
    me, rival, spite = appraisal.me, appraisal.rival, appraisal.weights.spite
    both_ways = 1.0 + spite
    if card == cards.PARROT:
        return appraisal.best_wares(rival.wares, 1) + spite * appraisal.weights.ware * 2.0
    if card == cards.CROCODILE:
        return 1.0 + spite * best_utility(appraisal, rival.utilities)
    if card == cards.SNAKE:
        return spite * _spare_utilities(appraisal, rival.utilities) - _spare_utilities(
            appraisal, me.utilities
        )
    if card == cards.ELEPHANT:
        gained = min((total(rival.wares) - total(me.wares) + 1) >> 1, me.free_spaces())
        return both_ways * appraisal.weights.ware * float(gained) + 0.3 * float(total(rival.wares))
    if card == cards.APE:
        return both_ways * appraisal.unseen_cards((size(rival.hand) - size(me.hand) + 2) >> 1)
    if card == cards.LION:
        gained = (size(rival.utilities) - size(me.utilities) + 1) >> 1
        return (
            both_ways
            * float(gained)
            * best_utility(appraisal, rival.utilities if gained > 0 else me.utilities)
        )
    if card == cards.CHEETAH:
        return both_ways * float(appraisal.state.rules.amounts.cheetah_toll)
    return appraisal.weights.usual_gain[card]


def of_utility(appraisal: Appraisal, card: Card) -> float:
    state, me = appraisal.state, appraisal.me
    if card == cards.WELL:
        return appraisal.unseen_cards(1) + appraisal.spending(appraisal.state.rules.amounts.well_price)
    if card == cards.DRUMS:
        return appraisal.unseen_cards(1) + appraisal.losing_wares(
            appraisal.least_useful_ware(me.wares, me.hand)
        )
    if card == cards.THRONE:
        best = HOPELESS
        for ware in range(i64(WARE_KINDS)):
            if count(appraisal.rival.wares, ware):
                best = max(best, throne_swap(appraisal, ware))
        return best + appraisal.weights.spite
    if card == cards.BOAT:
        return appraisal.best_wares(state.supply, 1) + appraisal.losing_worst_card()
    if card == cards.SCALE:
        return appraisal.unseen_cards(1) * (1.4 - 0.6 * appraisal.weights.spite) - 1.0
    if card == cards.MASK:
        return appraisal.gaining_card(state.deck.discard_at(0)) + appraisal.losing_worst_card()
    if card == cards.SUPPLIES:
        return 1.4 * appraisal.unseen_cards(1) + max(
            appraisal.spending(appraisal.state.rules.amounts.supplies_price), appraisal.losing_worst_card()
        )
    if card == cards.KETTLE:
        return 1.3 * (appraisal.unseen_cards(1) + appraisal.losing_worst_card())
    if card == cards.LEOPARD_STATUE:
        return appraisal.best_wares(state.supply, 1) + appraisal.spending(
            appraisal.state.rules.amounts.statue_price
        )
    return float(appraisal.state.rules.amounts.weapons_pay) + appraisal.losing_worst_card()


def shaman_swap(appraisal: Appraisal, given: i64) -> float:
    wares, best = appraisal.me.wares, HOPELESS
    amount = count(wares, given)
    for ware in range(i64(WARE_KINDS)):
        if amount and ware != given and count(appraisal.state.supply, ware) >= amount:
            best = max(
                best, appraisal.change(wares - all_of(wares, given) + amount * one(ware), appraisal.me.hand)
            )
    return best


def throne_swap(appraisal: Appraisal, taken: i64) -> float:
    wares, best = appraisal.me.wares, HOPELESS
    for ware in range(i64(WARE_KINDS)):
        if ware != taken and count(wares, ware):
            best = max(best, appraisal.change(wares + one(taken) - one(ware), appraisal.me.hand))
    return best


def elder_cut(appraisal: Appraisal) -> float:
    return appraisal.weights.spite * appraisal.unseen_cards(
        size(appraisal.rival.hand) - appraisal.state.rules.amounts.elder_cuts_to
    )


def dance(appraisal: Appraisal, card: Card) -> float:
    wares, hand = appraisal.me.wares, without(appraisal.me.hand, card)
    for _each in range(appraisal.state.rules.amounts.dancer_wares):
        wares -= appraisal.least_useful_ware(wares, hand)
    return float(appraisal.state.rules.selling_prices[card]) + appraisal.change(wares, hand)


def best_utility(appraisal: Appraisal, utilities: Cards) -> float:
    best = 0.0
    left = kinds(utilities)
    while left:
        best = max(best, appraisal.weights.usual_gain[first(left)])
        left = rest(left)
    return best * appraisal.future


def _spare_utilities(appraisal: Appraisal, utilities: Cards) -> float:
    return 0.7 * best_utility(appraisal, utilities) * float(max(size(utilities) - 1, i64(0)))


def _portuguese(appraisal: Appraisal) -> float:
    wares: Tally = appraisal.me.wares
    best, takings = 0.0, 0.0
    while wares:
        wares -= appraisal.least_useful_ware(wares, appraisal.me.hand)
        takings += float(appraisal.state.rules.amounts.portuguese_price)
        best = max(best, takings + appraisal.change(wares, appraisal.me.hand))
    return best
