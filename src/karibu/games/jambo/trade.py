"""Buying and selling lots, and building small stands."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.cardset import Card
from karibu.engine.moves import Reason
from karibu.engine.tally import covers, total
from karibu.games.jambo.cards import SMALL_STAND, lot_of
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trader import Trader

WISE_MAN_BONUS: Final = 2
FIRST_STAND_PRICE: Final = 6
LATER_STAND_PRICE: Final = 3


def buying_price(market: JamboState, card: Card) -> i64:
    return max(market.rules.buying_prices[card] - WISE_MAN_BONUS * market.wise_men, i64(0))


def selling_price(market: JamboState, card: Card) -> i64:
    return market.rules.selling_prices[card] + WISE_MAN_BONUS * market.wise_men


def stand_price(market: JamboState) -> i64:
    return LATER_STAND_PRICE if market.active.stands + market.rival.stands else FIRST_STAND_PRICE


def why_not_buy(market: JamboState, trader: Trader, card: Card) -> Reason:
    lot = lot_of(card)
    if total(lot) > trader.free_spaces():
        return "no-space"
    if not covers(market.supply, lot):
        return "supply-short"
    if trader.gold < buying_price(market, card) + sixth_space_fee(trader, total(lot)):
        return "too-poor-to-buy"
    return None


def why_not_sell(trader: Trader, card: Card) -> Reason:
    return None if covers(trader.wares, lot_of(card)) else "lot-not-held"


def why_not_build(market: JamboState) -> Reason:
    return None if market.active.gold >= stand_price(market) else "too-poor-to-build"


def buy(market: JamboState, trader: Trader, card: Card) -> None:
    price, fee = buying_price(market, card), sixth_space_fee(trader, total(lot_of(card)))
    trader.gold -= price + fee
    trader.wares += lot_of(card)
    market.supply -= lot_of(card)
    market.note("buy", trader.seat, card, price, fee)


def sell(market: JamboState, trader: Trader, card: Card) -> None:
    price = selling_price(market, card)
    trader.gold += price
    trader.wares -= lot_of(card)
    market.supply += lot_of(card)
    market.note("sell", trader.seat, card, price)


def build(market: JamboState, trader: Trader) -> None:
    price = stand_price(market)
    trader.gold -= price
    trader.stands += 1
    market.note("build", trader.seat, SMALL_STAND, price)
