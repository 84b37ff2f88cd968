"""How a table waits for Jambo's reactions: the clock, standing orders and the moves made for a player."""

from typing import Any

from karibu.games.registry import RULEBOOKS
from karibu.server.http.schemas.requests import Orders
from karibu.server.services.refusal import Refusal
from karibu.server.tables.state import StandingOrders, State
from karibu.server.tables.table import Table

EXTENDED_SECONDS = 60.0


def is_reaction(view: dict[str, Any]) -> bool:
    pending = view.get("pending")
    return pending is not None and pending["step"] in ("guard", "rain-maker")


def takes_orders(state: State) -> bool:
    return state.game == "jambo" and state.reactions == "slow"


def _person_to_move(table: Table) -> int | None:
    seat = table.state.to_move
    return None if seat is None or table.state.seats[seat].bot else seat


def span(state: State) -> float:
    return EXTENDED_SECONDS if state.clock_extended else state.reaction_seconds


def deadline(table: Table) -> float | None:
    """When silence becomes a pass, if a person's timed reaction is running."""
    seat = _person_to_move(table) if table.state.reactions == "timed" else None
    if seat is None or "pass" not in table.game.legal_moves() or not is_reaction(table.game.view(seat)):
        return None
    return table.state.waiting_since + span(table.state)


def extend(table: Table, person: int, version: int) -> None:
    table.state.require_version(version)
    if deadline(table) is None:
        raise Refusal(409, "server-no-clock")
    if not table.state.waits_for(person):
        raise Refusal(403, "server-not-your-turn")
    if not table.state.clock_extended:
        table.restart_clock()
        table.state.clock_extended = True
        table.publish()


def set_orders(table: Table, person: int, number: int, orders: Orders) -> None:
    """Not published: that someone has changed their orders would hint at the card just drawn."""
    seat = table.state.own_seat(person, number)
    if not takes_orders(table.state):
        raise Refusal(409, "server-no-orders")
    cards = None if orders.rain_maker is None else tuple(dict.fromkeys(orders.rain_maker))
    ware_cards = RULEBOOKS[table.state.game].full_rules(table.game.view(None)["rules"])["prices"]
    for card in cards or ():
        if card not in ware_cards:
            raise Refusal(422, "server-not-a-ware-card", card=card)
    seat.orders = StandingOrders(orders.guard, cards, orders.bid_up_to)


def automatic_move(table: Table) -> str | None:
    """The move that the server makes for the person to move, if any. Bots make all of their own."""
    seat = _person_to_move(table)
    if seat is None:
        return None
    legal = table.game.legal_moves()
    if table.state.reactions == "quick" and legal == ["pass"]:
        return "pass"
    if not takes_orders(table.state):
        return None
    if len(legal) == 1:
        return legal[0]
    return _ordered_move(table.state.seats[seat].orders, table.game.view(seat)) if "pass" in legal else None


def _ordered_move(orders: StandingOrders, view: dict[str, Any]) -> str | None:
    pending = view["pending"]
    match pending["step"]:
        case "guard" if orders.guard != "ask":
            return "play guard" if orders.guard == "always" else "pass"
        case "rain-maker" if orders.rain_maker is not None:
            return "play rain-maker" if pending["card"] in orders.rain_maker else "pass"
        case "bid" if orders.bid_up_to is not None and view["active"] != view["seat"]:
            amount = pending["bid"] + 1
            affordable = amount <= orders.bid_up_to and f"bid {amount}" in view["legal_moves"]
            return f"bid {amount}" if affordable else "pass"
    return None
