"""Writes a market out: as a seat's view, built up from nothing, or as the whole position."""

from mypy_extensions import i64

from karibu.engine.cardset import NO_CARD, listed, size
from karibu.engine.state import EDITION, NOBODY, Json
from karibu.engine.tally import named
from karibu.games.jambo.cards import CARD_NAMES, NO_WARE, WARE_NAMES
from karibu.games.jambo.notation import NO_OPTION, OPTION_NAMES
from karibu.games.jambo.state import PHASE_NAMES, JamboState
from karibu.games.jambo.steps import BIDDING, NO_STEP, STEP_NAMES
from karibu.games.jambo.trader import Trader


def view(market: JamboState, seat: i64) -> Json:
    seen = _open_table(market)
    hands: list[list[str]] = []
    for owner in range(i64(2)):
        trader = market.trader(owner)
        seen["players"][owner]["hand_size"] = size(trader.hand)
        if owner == seat:
            seen["players"][owner]["hand"] = listed(trader.hand, CARD_NAMES)
        hands.append(listed(trader.public if seat == NOBODY else trader.shown, CARD_NAMES))
    seen["deck_size"] = market.deck.size
    seen["supply"] = named(market.supply, WARE_NAMES)
    seen["known"] = {"hands": hands, "deck": [] if seat == NOBODY else _foreseen(market, market.trader(seat))}
    if len(market.turned):
        seen["pending"]["cards_size"] = len(market.turned)
        if market.step == BIDDING or seat == market.to_move or (market.rival_knows and seat != NOBODY):
            seen["pending"]["cards"] = _turned(market)
    return seen


def position(market: JamboState) -> Json:
    whole = _open_table(market)
    traders = [market.trader(0), market.trader(1)]
    for player, trader in zip(whole["players"], traders, strict=True):
        player["hand"] = listed(trader.hand, CARD_NAMES)
    whole["deck"] = market.deck.top_names(market.deck.size, CARD_NAMES)
    whole["known"] = {
        "hands": [listed(trader.shown, CARD_NAMES) for trader in traders],
        "public": [listed(trader.public, CARD_NAMES) for trader in traders],
        "deck": [_foreseen(market, trader) for trader in traders],
    }
    if len(market.turned):
        whole["pending"]["cards"] = _turned(market)
    return whole


def _open_table(market: JamboState) -> Json:
    """What anyone can see."""
    return {
        "game": "jambo",
        "edition": EDITION,
        "rules": market.rules.brief(),
        "over": market.to_move == NOBODY,
        "active": market.active.seat,
        "actions": market.actions,
        "phase": PHASE_NAMES[market.phase],
        "wise_men": market.wise_men,
        "closer": None if market.closer == NOBODY else int(market.closer),
        "players": [_open_stand(market.trader(0)), _open_stand(market.trader(1))],
        "discard": market.deck.discard_names(CARD_NAMES),
        "pending": None if market.step == NO_STEP else _open_choice(market),
    }


def _open_stand(trader: Trader) -> Json:
    return {
        "gold": trader.gold,
        "wares": named(trader.wares, WARE_NAMES),
        "stands": trader.stands,
        "utilities": listed(trader.utilities, CARD_NAMES),
        "used": listed(trader.used, CARD_NAMES),
    }


def _open_choice(market: JamboState) -> Json:
    choice: Json = {
        "step": STEP_NAMES[market.step],
        "seat": market.to_move,
        "card": None if market.card == NO_CARD else CARD_NAMES[market.card],
    }
    if market.step == BIDDING:
        choice["bid"] = market.amount
    elif market.amount:
        choice["amount"] = market.amount
    if market.loose:
        choice["wares"] = named(market.loose, WARE_NAMES)
    if market.ware != NO_WARE:
        choice["ware"] = WARE_NAMES[market.ware]
    if size(market.pool):
        choice["pool"] = listed(market.pool, CARD_NAMES)
    if size(market.pool_used):
        choice["used"] = listed(market.pool_used, CARD_NAMES)
    if market.borrowed != NO_CARD:
        choice["borrowed"] = CARD_NAMES[market.borrowed]
    if market.owed != NO_OPTION:
        choice["owed"] = OPTION_NAMES[market.owed]
    if market.rival_knows:
        choice["rival_knows"] = True
    return choice


def _foreseen(market: JamboState, trader: Trader) -> list[str]:
    return market.deck.top_names(trader.foreseen, CARD_NAMES)


def _turned(market: JamboState) -> list[str]:
    return [CARD_NAMES[i64(card)] for card in market.turned]
