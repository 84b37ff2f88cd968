"""What the active player may do when no choice is open, and how a turn and the game end."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.cardset import Card, first, holds, kinds, no_cards, rest, size, with_card
from karibu.engine.moves import Moves, Reason
from karibu.engine.result import Result
from karibu.engine.state import NOBODY
from karibu.games.jambo.cards import MASK, SMALL_STAND, WARE_CARDS, is_animal, is_utility, is_ware_card
from karibu.games.jambo.drawing import look, why_not_draw
from karibu.games.jambo.effects import effect_of, has_effect
from karibu.games.jambo.notation import BUY, DRAW, END, NOTHING, PLAY, SELL, USE
from karibu.games.jambo.reactions import announce_trade, unleash_animal
from karibu.games.jambo.state import PLAY_PHASE, START_PHASE, JamboState
from karibu.games.jambo.trade import build, buy, sell, why_not_build, why_not_buy, why_not_sell
from karibu.games.jambo.utilities import lay, utility_effect

BONUS_ACTIONS: Final = 2
BONUS_GOLD: Final = 1


def list_actions(market: JamboState, moves: Moves) -> None:
    trader = market.active
    if market.actions:
        if why_not_draw(market) is None:
            moves.add(DRAW, NOTHING)
        left = kinds(trader.hand) & WARE_CARDS
        while left:
            card = first(left)
            if why_not_buy(market, trader, card) is None:
                moves.add(BUY, card)
            if why_not_sell(trader, card) is None:
                moves.add(SELL, card)
            left = rest(left)
        left = kinds(trader.hand) & ~WARE_CARDS
        while left:
            if why_not_play(market, first(left)) is None:
                moves.add(PLAY, first(left))
            left = rest(left)
        left = kinds(trader.utilities)
        while left:
            if why_not_use(market, first(left)) is None:
                moves.add(USE, first(left))
            left = rest(left)
    moves.add(END, NOTHING)


def why_not_act(market: JamboState, verb: i64, card: Card) -> Reason:
    trader = market.active
    if verb == END:
        return None
    if verb > END:
        return "no-choice-open"
    if market.actions == 0:
        return "no-actions-left"
    if verb == DRAW:
        return why_not_draw(market)
    if verb == USE:
        return why_not_use(market, card) if holds(trader.utilities, card) else "utility-not-laid"
    if not holds(trader.hand, card):
        return "card-not-held"
    if verb == PLAY:
        return "trade-ware-card" if is_ware_card(card) else why_not_play(market, card)
    if not is_ware_card(card):
        return "not-a-ware-card"
    return why_not_buy(market, trader, card) if verb == BUY else why_not_sell(trader, card)


def why_not_play(market: JamboState, card: Card) -> Reason:
    if is_utility(card):
        return None
    if card == SMALL_STAND:
        return why_not_build(market)
    if not has_effect(card):
        return "only-a-reaction"
    return effect_of(card).why_not(market, size(market.active.hand) - 1)


def why_not_use(market: JamboState, utility: Card) -> Reason:
    if not market.active.has_ready(utility):
        return "already-used"
    return utility_effect(utility).why_not(market, size(market.active.hand))


def act(market: JamboState, verb: i64, card: Card) -> None:
    """Any action but `end`."""
    trader = market.active
    market.actions -= 1
    if verb == DRAW:
        look(market)
        return
    market.card = card
    if verb != USE or card != MASK:
        market.phase = PLAY_PHASE
    if verb == USE:
        trader.used = with_card(trader.used, card)
        market.note("use", trader.seat, card)
        utility_effect(card).begin(market)
        return
    trader.lose(card)
    if verb == PLAY:
        _play(market, card)
        return
    market.deck.discard(card)
    if verb == BUY:
        buy(market, trader, card)
    else:
        sell(market, trader, card)
    announce_trade(market)


def _play(market: JamboState, card: Card) -> None:
    if card == SMALL_STAND:
        build(market, market.active)
    elif is_utility(card):
        lay(market, card)
    else:
        market.deck.discard(card)
        market.note("play", market.active.seat, card)
        if is_animal(card):
            unleash_animal(market)
        else:
            effect_of(card).begin(market)


def end_bonus(market: JamboState) -> i64:
    return BONUS_GOLD if market.actions >= BONUS_ACTIONS else 0


def is_last_turn(market: JamboState) -> bool:
    return market.closer == market.rival.seat


def end_would_close(market: JamboState) -> bool:
    return market.closer == NOBODY and market.active.gold + end_bonus(market) >= market.rules.goal_gold


def end_turn(market: JamboState) -> None:
    trader, rival = market.active, market.rival
    bonus, closes = end_bonus(market), end_would_close(market)
    trader.gold += bonus
    trader.used = no_cards()
    rival.used = no_cards()
    market.wise_men = 0
    market.actions = market.rules.actions
    market.phase = START_PHASE
    market.note("end", trader.seat, bonus)
    if is_last_turn(market):
        market.to_move = NOBODY
        market.note("win", winner(market), market.trader(winner(market)).gold)
        return
    if closes:
        market.closer = trader.seat
        market.note("close", trader.seat, trader.gold)
    market.active = rival
    market.rival = trader
    market.to_move = rival.seat


def winner(market: JamboState) -> i64:
    """The closer's rival wins a tie."""
    closer = market.trader(market.closer)
    chaser = market.other(closer)
    return chaser.seat if chaser.gold >= closer.gold else closer.seat


def result(market: JamboState) -> Result:
    return Result([int(winner(market))], [int(market.trader(0).gold), int(market.trader(1).gold)], [])
