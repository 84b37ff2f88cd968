"""The bag of stones: digging, selling gems, and what refills it."""

from mypy_extensions import i64

from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, from_kind, total
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import FIRST_GEM, STONE_KINDS, WHITE
from karibu.games.livingstone.state import LivingstoneState


def worth(river: LivingstoneState, stones: Tally) -> i64:
    coins: i64 = 0
    for gem in range(i64(FIRST_GEM), i64(STONE_KINDS)):
        coins += count(stones, gem) * river.rules.stone_prices[gem]
    return coins


def dig(river: LivingstoneState, explorer: Explorer, die: i64) -> None:
    wanted = min(die, total(river.bag))
    stones = river.chance.draw(river.bag, wanted) if wanted else i64(0)
    gems = from_kind(stones, FIRST_GEM)
    river.bag -= stones
    river.aside += stones - gems
    explorer.gems += gems
    river.note("mine", explorer.seat, die, stones)
    if count(stones, WHITE):
        _refill(river)
        river.note("refill", NOBODY)


def set_aside(river: LivingstoneState, explorer: Explorer, gems: Tally) -> None:
    explorer.gems -= gems
    river.aside += gems


def sell(river: LivingstoneState, explorer: Explorer, gems: Tally) -> None:
    coins = worth(river, gems)
    explorer.coins += coins
    set_aside(river, explorer, gems)
    river.note("sell", explorer.seat, gems, coins)


def collapse(river: LivingstoneState) -> None:
    for explorer in river.explorers:
        set_aside(river, explorer, explorer.gems)
    _refill(river)


def _refill(river: LivingstoneState) -> None:
    river.bag += river.aside
    river.aside = 0
