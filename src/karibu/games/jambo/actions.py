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


def list_actions(state: JamboState, moves: Moves) -> None:
    trader = state.active
    if state.actions:
        if why_not_draw(state) is None:
            moves.add(DRAW, NOTHING)
        left = kinds(trader.hand) & WARE_CARDS
        while left:
            card = first(left)
            if why_not_buy(state, trader, card) is None:
                moves.add(BUY, card)
            if why_not_sell(state, trader, card) is None:
                moves.add(SELL, card)
            left = rest(left)
        left = kinds(trader.hand) & ~WARE_CARDS
        while left:
            if why_not_play(state, first(left)) is None:
                moves.add(PLAY, first(left))
            left = rest(left)
        left = kinds(trader.utilities)
        while left:
            if why_not_use(state, first(left)) is None:
                moves.add(USE, first(left))
            left = rest(left)
    moves.add(END, NOTHING)


def why_not_act(state: JamboState, verb: i64, card: Card) -> Reason:
    trader = state.active
    if verb == END:
        return None
    if verb > END:
        return "no-choice-open"
    if state.actions == 0:
        return "no-actions-left"
    if verb == DRAW:
        return why_not_draw(state)
    if verb == USE:
        return why_not_use(state, card) if holds(trader.utilities, card) else "utility-not-laid"
    if not holds(trader.hand, card):
        return "card-not-held"
    if verb == PLAY:
        return "trade-ware-card" if is_ware_card(card) else why_not_play(state, card)
    if not is_ware_card(card):
        return "not-a-ware-card"
    return why_not_buy(state, trader, card) if verb == BUY else why_not_sell(state, trader, card)


def why_not_play(state: JamboState, card: Card) -> Reason:
    if is_utility(card):
        return None
    if card == SMALL_STAND:
        return why_not_build(state)
    if not has_effect(card):
        return "only-a-reaction"
    return effect_of(card).why_not(state, size(state.active.hand) - 1)


def why_not_use(state: JamboState, utility: Card) -> Reason:
    if not state.active.has_ready(utility):
        return "already-used"
    return utility_effect(utility).why_not(state, size(state.active.hand))


def act(state: JamboState, verb: i64, card: Card) -> None:
    """Any action but `end`."""
    trader = state.active
    state.actions -= 1
    if verb == DRAW:
        look(state)
        return
    state.card = card
    if verb != USE or card != MASK:
        state.phase = PLAY_PHASE
    if verb == USE:
        trader.used = with_card(trader.used, card)
        state.note("use", trader.seat, card)
        utility_effect(card).begin(state)
        return
    trader.lose(card)
    if verb == PLAY:
        _play(state, card)
        return
    state.deck.discard(card)
    if verb == BUY:
        buy(state, trader, card)
    else:
        sell(state, trader, card)
    announce_trade(state)


def _play(state: JamboState, card: Card) -> None:
    if card == SMALL_STAND:
        build(state, state.active)
    elif is_utility(card):
        lay(state, card)
    else:
        state.deck.discard(card)
        state.note("play", state.active.seat, card)
        if is_animal(card):
            unleash_animal(state)
        else:
            effect_of(card).begin(state)


def end_bonus(state: JamboState) -> i64:
    return BONUS_GOLD if state.actions >= BONUS_ACTIONS else 0


def is_last_turn(state: JamboState) -> bool:
    return state.closer == state.rival.seat


def end_would_close(state: JamboState) -> bool:
    return state.closer == NOBODY and state.active.gold + end_bonus(state) >= state.rules.goal_gold


def end_turn(state: JamboState) -> None:
    trader, rival = state.active, state.rival
    bonus, closes = end_bonus(state), end_would_close(state)
    trader.gold += bonus
    trader.used = no_cards()
    rival.used = no_cards()
    state.wise_men = 0
    state.actions = state.rules.actions
    state.phase = START_PHASE
    state.note("end", trader.seat, bonus)
    if is_last_turn(state):
        state.to_move = NOBODY
        state.note("win", winner(state), state.trader(winner(state)).gold)
        return
    if closes:
        state.closer = trader.seat
        state.note("close", trader.seat, trader.gold)
    state.active = rival
    state.rival = trader
    state.to_move = rival.seat


def winner(state: JamboState) -> i64:
    """The closer's rival wins a tie."""
    closer = state.trader(state.closer)
    chaser = state.other(closer)
    return chaser.seat if chaser.gold >= closer.gold else closer.seat


def result(state: JamboState) -> Result:
    return Result([int(winner(state))], [int(state.trader(0).gold), int(state.trader(1).gold)], [])
