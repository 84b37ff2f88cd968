"""Pitching a tent in the boat's column."""

from mypy_extensions import i64

from karibu.engine.cardset import holds
from karibu.engine.moves import Reason
from karibu.engine.state import NOBODY
from karibu.games.livingstone.cards import spend
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.notation import OWN_ROW, die_of, other_row_of, row_of
from karibu.games.livingstone.pieces import ANY_ROW, FREE_TENT
from karibu.games.livingstone.state import LivingstoneState


def tent_price(state: LivingstoneState) -> i64:
    return state.rules.tent_prices[state.boat - 1]


def why_not_afford(state: LivingstoneState, explorer: Explorer, free: bool) -> Reason:
    if explorer.tents == 0:
        return "no-tent-left"
    if free:
        return None if holds(explorer.hand, FREE_TENT) else "no-free-tent-card"
    return None if explorer.coins >= tent_price(state) else "too-poor-for-tent"


def why_not_site(state: LivingstoneState, explorer: Explorer, site: i64) -> Reason:
    if other_row_of(site) != OWN_ROW and not holds(explorer.hand, ANY_ROW):
        return "no-any-row-card"
    if other_row_of(site) == die_of(site):
        return "same-row"
    return None if state.tent_owner(state.boat, row_of(site)) == NOBODY else "space-taken"


def pitch(state: LivingstoneState, explorer: Explorer, site: i64, free: bool) -> None:
    if other_row_of(site) != OWN_ROW:
        spend(state, explorer, ANY_ROW)
    if free:
        spend(state, explorer, FREE_TENT)
    price = i64(0) if free else tent_price(state)
    explorer.pay(price)
    state.place_tent(explorer, state.boat, row_of(site))
    state.note("tent", explorer.seat, die_of(site), row_of(site), price)
