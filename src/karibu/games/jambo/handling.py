"""Moves cards and gold about the table, keeping track of who knows which card."""

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import Card, Kinds, only
from karibu.engine.state import EVERYONE, NOBODY, alone
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trader import Trader


def can_draw(market: JamboState) -> bool:
    return market.deck.drawable() > 0


def lift(market: JamboState) -> Card:
    """Take the top card off the deck, which the discards remake if it is empty."""
    deck = market.deck
    if deck.size == 0:
        deck.remake(market.chance)
        market.note("shuffle", NOBODY, deck.size)
    if market.active.foreseen:
        market.active.foreseen -= 1
    if market.rival.foreseen:
        market.rival.foreseen -= 1
    return deck.lift()


def audience(trader: Trader, rival_knows: bool) -> i64:
    return alone(0) | alone(1) if rival_knows else alone(trader.seat)


def draw_cards(market: JamboState, trader: Trader, wanted: i64) -> None:
    """Draw so many cards, or those that there are."""
    for _each in range(min(wanted, market.deck.drawable())):
        rival_knows = market.other(trader).foreseen > 0
        card = lift(market)
        trader.gain(card, rival_knows)
        market.note("draw", trader.seat, card, audience(trader, rival_knows))


def turn_up(market: JamboState, wanted: i64, seen_by: i64) -> None:
    """Turn the top cards, or those that there are, for an audience."""
    turned = vec[u8]()
    for _each in range(min(wanted, market.deck.drawable())):
        turned = append(turned, u8(lift(market)))
    market.turned = turned
    for card in turned:
        market.note("reveal" if seen_by == EVERYONE else "peek", market.active.seat, i64(card), seen_by)


def turned_kinds(market: JamboState) -> Kinds:
    found: Kinds = 0
    for card in market.turned:
        found |= only(i64(card))
    return found


def clear_turned(market: JamboState) -> vec[u8]:
    turned = market.turned
    market.turned = vec[u8]()
    return turned


def discard(market: JamboState, trader: Trader, card: Card) -> None:
    trader.lose(card)
    market.deck.discard(card)
    market.note("discard", trader.seat, card)


def scrap(market: JamboState, trader: Trader, utility: Card) -> None:
    trader.lose_utility(utility)
    market.deck.discard(utility)
    market.note("scrap", trader.seat, utility)


def retrieve(market: JamboState, trader: Trader, card: Card) -> None:
    """Take a card's topmost copy from the discard pile."""
    market.deck.take_discard(card)
    trader.gain_openly(card)
    market.note("retrieve", trader.seat, card)


def pay(market: JamboState, trader: Trader, gold: i64) -> None:
    trader.gold -= gold
    market.note("pay", trader.seat, gold)


def earn(market: JamboState, trader: Trader, gold: i64) -> None:
    trader.gold += gold
    market.note("earn", trader.seat, gold)
