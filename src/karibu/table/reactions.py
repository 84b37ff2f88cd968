"""How a table waits for reactions: the clock, standing orders and the moves made for a player."""

from typing import Any

from karibu.games.registry import RULEBOOKS, manifest_of
from karibu.table.errors import NotAllowed, NotNow
from karibu.table.state import State
from karibu.table.table import Table

PASS = "pass"
EXTENDED_SECONDS = 60.0
BOT_SECONDS = 0.3
"""A bot takes this long over every reaction. Taking longer when it could react would give its hand away."""


def is_reaction(table: Table) -> bool:
    return RULEBOOKS[table.state.game].is_reaction(table.log.view(table.state.turn))


def span(state: State) -> float:
    return EXTENDED_SECONDS if state.clock_extended else state.reaction_seconds


def deadline(table: Table) -> float | None:
    """When silence becomes a pass, if a person's timed reaction is running."""
    state = table.state
    if state.reactions != "timed" or _person_to_move(state) is None or not is_reaction(table):
        return None
    return state.waiting_since + span(state)


def is_interrupted(state: State, steady_since: float, now: float) -> bool:
    """`steady_since` is the time since which there has been no restart, outage or jump of the clock."""
    return not steady_since <= state.waiting_since <= now


def resume(table: Table, steady_since: float) -> None:
    """Give an interrupted reaction its whole time again: the interruption was not the player's silence."""
    if deadline(table) is not None and is_interrupted(table.state, steady_since, table.now):
        table.state.waiting_since = table.now
        table.publish()


def extend(table: Table, person: int, version: int) -> None:
    table.state.require_version(version)
    if deadline(table) is None:
        raise NotNow("server-no-clock")
    if not table.state.waits_for(person):
        raise NotAllowed("server-not-your-turn")
    if not table.state.clock_extended:
        table.restart_clock()
        table.state.clock_extended = True
        table.publish()


def takes_orders(state: State) -> bool:
    return state.reactions == "slow" and manifest_of(state.game).has("orders")


def orders_of(state: State, seat: int) -> dict[str, Any]:
    usual: dict[str, Any] = manifest_of(state.game).load("orders").usual()
    return usual | state.seats[seat].orders


def set_orders(table: Table, person: int, number: int, orders: dict[str, Any]) -> None:
    """Not published: that someone has changed their orders would hint at the card just drawn."""
    seat = table.state.own_seat(person, number)
    if not takes_orders(table.state):
        raise NotNow("server-no-orders")
    seat.orders = manifest_of(table.state.game).load("orders").checked(orders, table.log.view(None))


def automatic_move(table: Table) -> str | None:
    """The move that the table makes for the person to move, if any. Bots make all of their own."""
    state = table.state
    seat = _person_to_move(state)
    if seat is None:
        return None
    view = table.log.view(seat)
    if len(view["legal_moves"]) == 1 and _makes_forced_move(table):
        return str(view["legal_moves"][0])
    if not takes_orders(state):
        return None
    ordered: str | None = manifest_of(state.game).load("orders").move(orders_of(state, seat), view)
    return ordered


def _makes_forced_move(table: Table) -> bool:
    state = table.state
    if state.skips_forced:
        return state.has_one_person or RULEBOOKS[state.game].is_openly_forced(table.log.view(None))
    return takes_orders(state) or (
        state.reactions == "quick" and table.log.view(state.turn)["legal_moves"] == [PASS]
    )


def _person_to_move(state: State) -> int | None:
    seat = state.to_move
    return None if seat is None or state.seats[seat].bot else seat
