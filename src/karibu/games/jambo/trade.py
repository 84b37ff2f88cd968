"""Buying and selling lots, and building small stands."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.cardset import Card
from karibu.engine.moves import Reason
from karibu.engine.tally import covers, total
from karibu.games.jambo.cards import SMALL_STAND
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trader import Trader

FIRST_STAND_PRICE: Final = 6
LATER_STAND_PRICE: Final = 3


def buying_price(state: JamboState, card: Card) -> i64:
    return max(state.rules.buying_prices[card] - state.rules.amounts.wise_man_bonus * state.wise_men, i64(0))


def selling_price(state: JamboState, card: Card) -> i64:
    return state.rules.selling_prices[card] + state.rules.amounts.wise_man_bonus * state.wise_men


def stand_price(state: JamboState) -> i64:
    return LATER_STAND_PRICE if state.active.stands + state.rival.stands else FIRST_STAND_PRICE


def why_not_buy(state: JamboState, trader: Trader, card: Card) -> Reason:
    lot = state.rules.lots[card]
    if total(lot) > trader.free_spaces():
        return "no-space"
    if not covers(state.supply, lot):
        return "supply-short"
    if trader.gold < buying_price(state, card) + sixth_space_fee(trader, total(lot)):
        return "too-poor-to-buy"
    return None


def why_not_sell(state: JamboState, trader: Trader, card: Card) -> Reason:
    return None if covers(trader.wares, state.rules.lots[card]) else "lot-not-held"


def why_not_build(state: JamboState) -> Reason:
    return None if state.active.gold >= stand_price(state) else "too-poor-to-build"


def buy(state: JamboState, trader: Trader, card: Card) -> None:
    price, fee = buying_price(state, card), sixth_space_fee(trader, total(state.rules.lots[card]))
    trader.gold -= price + fee
    trader.wares += state.rules.lots[card]
    state.supply -= state.rules.lots[card]
    state.note("buy", trader.seat, card, price, fee)


def sell(state: JamboState, trader: Trader, card: Card) -> None:
    price = selling_price(state, card)
    trader.gold += price
    trader.wares -= state.rules.lots[card]
    state.supply += state.rules.lots[card]
    state.note("sell", trader.seat, card, price)


def build(state: JamboState, trader: Trader) -> None:
    price = stand_price(state)
    trader.gold -= price
    trader.stands += 1
    state.note("build", trader.seat, SMALL_STAND, price)
