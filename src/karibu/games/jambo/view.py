"""Writes a state out: as a seat's view, built up from nothing, or as the whole position."""

from mypy_extensions import i64

from karibu.engine.cardset import NO_CARD, listed, size
from karibu.engine.state import NOBODY, Json
from karibu.engine.tally import named
from karibu.games.jambo.cards import NO_WARE, WARE_NAMES
from karibu.games.jambo.notation import NO_OPTION, OPTION_NAMES
from karibu.games.jambo.state import PHASE_NAMES, JamboState
from karibu.games.jambo.steps import BIDDING, NO_STEP, STEP_NAMES
from karibu.games.jambo.trader import Trader


def view(state: JamboState, seat: i64) -> Json:
    seen = _open_table(state)
    hands: list[list[str]] = []
    for owner in range(i64(2)):
        trader = state.trader(owner)
        seen["players"][owner]["hand_size"] = size(trader.hand)
        if owner == seat:
            seen["players"][owner]["hand"] = listed(trader.hand, state.rules.cards.names)
        hands.append(listed(trader.public if seat == NOBODY else trader.shown, state.rules.cards.names))
    seen["deck_size"] = state.deck.size
    seen["supply"] = named(state.supply, WARE_NAMES)
    seen["known"] = {"hands": hands, "deck": [] if seat == NOBODY else _foreseen(state, state.trader(seat))}
    if len(state.turned):
        seen["pending"]["cards_size"] = len(state.turned)
        if state.step == BIDDING or seat == state.to_move or (state.rival_knows and seat != NOBODY):
            seen["pending"]["cards"] = _turned(state)
    return seen


def position(state: JamboState) -> Json:
    whole = _open_table(state)
    traders = [state.trader(0), state.trader(1)]
    for player, trader in zip(whole["players"], traders, strict=True):
        player["hand"] = listed(trader.hand, state.rules.cards.names)
    whole["deck"] = state.deck.top_names(state.deck.size, state.rules.cards.names)
    whole["known"] = {
        "hands": [listed(trader.shown, state.rules.cards.names) for trader in traders],
        "public": [listed(trader.public, state.rules.cards.names) for trader in traders],
        "deck": [_foreseen(state, trader) for trader in traders],
    }
    if len(state.turned):
        whole["pending"]["cards"] = _turned(state)
    return whole


def _open_table(state: JamboState) -> Json:
    """What anyone can see."""
    return {
        "game": "jambo",
        "edition": state.rules.edition,
        "rules": state.rules.brief(),
        "over": state.to_move == NOBODY,
        "active": state.active.seat,
        "actions": state.actions,
        "phase": PHASE_NAMES[state.phase],
        "wise_men": state.wise_men,
        "closer": None if state.closer == NOBODY else int(state.closer),
        "players": [_open_stand(state, state.trader(0)), _open_stand(state, state.trader(1))],
        "discard": state.deck.discard_names(state.rules.cards.names),
        "pending": None if state.step == NO_STEP else _open_choice(state),
    }


def _open_stand(state: JamboState, trader: Trader) -> Json:
    return {
        "gold": trader.gold,
        "wares": named(trader.wares, WARE_NAMES),
        "stands": trader.stands,
        "utilities": listed(trader.utilities, state.rules.cards.names),
        "used": listed(trader.used, state.rules.cards.names),
    }


def _open_choice(state: JamboState) -> Json:
    choice: Json = {
        "step": STEP_NAMES[state.step],
        "seat": state.to_move,
        "card": None if state.card == NO_CARD else state.rules.cards.names[state.card],
    }
    if state.step == BIDDING:
        choice["bid"] = state.amount
    elif state.amount:
        choice["amount"] = state.amount
    if state.loose:
        choice["wares"] = named(state.loose, WARE_NAMES)
    if state.ware != NO_WARE:
        choice["ware"] = WARE_NAMES[state.ware]
    if size(state.pool):
        choice["pool"] = listed(state.pool, state.rules.cards.names)
    if size(state.pool_used):
        choice["used"] = listed(state.pool_used, state.rules.cards.names)
    if state.borrowed != NO_CARD:
        choice["borrowed"] = state.rules.cards.names[state.borrowed]
    if state.owed != NO_OPTION:
        choice["owed"] = OPTION_NAMES[state.owed]
    if state.rival_knows:
        choice["rival_knows"] = True
    return choice


def _foreseen(state: JamboState, trader: Trader) -> list[str]:
    return state.deck.top_names(trader.foreseen, state.rules.cards.names)


def _turned(state: JamboState) -> list[str]:
    return [state.rules.cards.names[i64(card)] for card in state.turned]
