"""The bag of stones: digging, selling gems, and what refills it."""

from mypy_extensions import i64

from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, from_kind, total
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import FIRST_GEM, STONE_KINDS, WHITE
from karibu.games.livingstone.state import LivingstoneState


def worth(state: LivingstoneState, stones: Tally) -> i64:
    coins: i64 = 0
    for gem in range(i64(FIRST_GEM), i64(STONE_KINDS)):
        coins += count(stones, gem) * state.rules.stone_prices[gem]
    return coins


def dig(state: LivingstoneState, explorer: Explorer, die: i64) -> None:
    wanted = min(die, total(state.bag))
    stones = state.chance.draw(state.bag, wanted) if wanted else i64(0)
    gems = from_kind(stones, FIRST_GEM)
    state.bag -= stones
    state.aside += stones - gems
    explorer.gems += gems
    state.note("mine", explorer.seat, die, stones)
    if count(stones, WHITE):
        _refill(state)
        state.note("refill", NOBODY)


def set_aside(state: LivingstoneState, explorer: Explorer, gems: Tally) -> None:
    explorer.gems -= gems
    state.aside += gems


def sell(state: LivingstoneState, explorer: Explorer, gems: Tally) -> None:
    coins = worth(state, gems)
    explorer.coins += coins
    set_aside(state, explorer, gems)
    state.note("sell", explorer.seat, gems, coins)


def collapse(state: LivingstoneState) -> None:
    for explorer in state.explorers:
        set_aside(state, explorer, explorer.gems)
    _refill(state)


def _refill(state: LivingstoneState) -> None:
    state.bag += state.aside
    state.aside = 0
