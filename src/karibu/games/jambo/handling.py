"""Moves cards and gold about the table, keeping track of who knows which card."""

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import Card, Kinds, only
from karibu.engine.state import EVERYONE, NOBODY, alone
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trader import Trader


def can_draw(state: JamboState) -> bool:
    return state.deck.drawable() > 0


def lift(state: JamboState) -> Card:
    """Take the top card off the deck, which the discards remake if it is empty."""
    deck = state.deck
    if deck.size == 0:
        deck.remake(state.chance)
        state.note("shuffle", NOBODY, deck.size)
    if state.active.foreseen:
        state.active.foreseen -= 1
    if state.rival.foreseen:
        state.rival.foreseen -= 1
    return deck.lift()


def audience(trader: Trader, rival_knows: bool) -> i64:
    return alone(0) | alone(1) if rival_knows else alone(trader.seat)


def draw_cards(state: JamboState, trader: Trader, wanted: i64) -> None:
    """Draw so many cards, or those that there are."""
    for _each in range(min(wanted, state.deck.drawable())):
        rival_knows = state.other(trader).foreseen > 0
        card = lift(state)
        trader.gain(card, rival_knows)
        state.note("draw", trader.seat, card, audience(trader, rival_knows))


def turn_up(state: JamboState, wanted: i64, seen_by: i64) -> None:
    """Turn the top cards, or those that there are, for an audience."""
    turned = vec[u8]()
    for _each in range(min(wanted, state.deck.drawable())):
        turned = append(turned, u8(lift(state)))
    state.turned = turned
    for card in turned:
        state.note("reveal" if seen_by == EVERYONE else "peek", state.active.seat, i64(card), seen_by)


def turned_kinds(state: JamboState) -> Kinds:
    found: Kinds = 0
    for card in state.turned:
        found |= only(i64(card))
    return found


def clear_turned(state: JamboState) -> vec[u8]:
    turned = state.turned
    state.turned = vec[u8]()
    return turned


def discard(state: JamboState, trader: Trader, card: Card) -> None:
    trader.lose(card)
    state.deck.discard(card)
    state.note("discard", trader.seat, card)


def scrap(state: JamboState, trader: Trader, utility: Card) -> None:
    trader.lose_utility(utility)
    state.deck.discard(utility)
    state.note("scrap", trader.seat, utility)


def retrieve(state: JamboState, trader: Trader, card: Card) -> None:
    """Take a card's topmost copy from the discard pile."""
    state.deck.take_discard(card)
    trader.gain_openly(card)
    state.note("retrieve", trader.seat, card)


def pay(state: JamboState, trader: Trader, gold: i64) -> None:
    trader.gold -= gold
    state.note("pay", trader.seat, gold)


def earn(state: JamboState, trader: Trader, gold: i64) -> None:
    trader.gold += gold
    state.note("earn", trader.seat, gold)
