"""Livingstone's actions and observations."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.adapters.core.codec import Codec, with_amounts, with_each
from karibu.adapters.core.sheet import NO_PLAYER, Sheet
from karibu.engine.cardset import size
from karibu.engine.chance import FACES
from karibu.engine.state import NOBODY, State
from karibu.engine.tally import Tally, one
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import (
    ANY_ROW,
    CARD_NAMES,
    COLLAPSE,
    COLLECTOR,
    FIRST_GEM,
    FREE_TENT,
    GEM_NAMES,
    MOST_PLAYERS,
    ROWS,
    STONE_KINDS,
)
from karibu.games.livingstone.rulebook import RULEBOOK
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_CARD_KINDS: Final = COLLECTOR + 1
# An empty seat, whose every field is zero.
_ABSENT: Final = Explorer(MOST_PLAYERS, 0, 0)


def _texts() -> list[str]:
    dice = [str(die) for die in range(1, FACES + 1)]
    sites = dice + [f"{die} row {row}" for die in dice for row in dice if row != die]
    playable = [name for card, name in enumerate(CARD_NAMES) if card not in (COLLAPSE, FREE_TENT, ANY_ROW)]
    texts = ["end", "pass"]
    for verb, things in (
        ("card", dice),
        ("coins", dice),
        ("mine", dice),
        ("tent", sites + [f"{site} free" for site in sites]),
        ("sell", GEM_NAMES),
        ("play", playable),
    ):
        texts += with_each(verb, things)
    return texts + with_amounts("donate")


@final
class LivingstoneCodec(Codec):
    def active(self, state: State) -> i64:
        return cast(LivingstoneState, state).active.seat

    def write(self, state: State, seat: i64, sheet: Sheet) -> None:
        river = cast(LivingstoneState, state)
        players = river.players()
        for later in range(i64(MOST_PLAYERS)):
            sheet.player = later
            explorer = river.explorers[(seat + later) % players] if later < players else _ABSENT
            _write_explorer(river, explorer, sheet)
        sheet.player = NO_PLAYER
        observer = river.explorers[seat]
        sheet.cards("hand", observer.hand, 0, _CARD_KINDS)
        sheet.number("coins", observer.coins)
        sheet.number("donated", observer.donated)
        _write_table(river, sheet)


def _write_explorer(river: LivingstoneState, explorer: Explorer, sheet: Sheet) -> None:
    sheet.flag("seated", explorer is not _ABSENT)
    sheet.flag("active", explorer is river.active)
    sheet.flag("starter", explorer.seat == river.starter)
    sheet.flag("passed", explorer.passed)
    sheet.number("last_die", explorer.last_die)
    sheet.number("score", explorer.score)
    sheet.number("money", explorer.money())
    sheet.number("chest_least", explorer.chest_least)
    sheet.number("chest_most", explorer.chest_most)
    sheet.number("hand_size", size(explorer.hand))
    sheet.number("tents_left", explorer.tents)
    sheet.pieces("gems", explorer.gems, FIRST_GEM, STONE_KINDS)
    sheet.pieces("tents_at_boat", _tents_by_row(river, explorer.seat, river.boat, river.boat), 0, ROWS)
    sheet.pieces("tents", _tents_by_row(river, explorer.seat, 1, river.rules.columns), 0, ROWS)


def _tents_by_row(river: LivingstoneState, seat: i64, first_column: i64, last_column: i64) -> Tally:
    tents: Tally = 0
    for column in range(first_column, last_column + 1):
        for row in range(i64(ROWS)):
            if river.tent_owner(column, row + 1) == seat:
                tents += one(row)
    return tents


def _write_table(river: LivingstoneState, sheet: Sheet) -> None:
    sheet.flag("over", river.to_move == NOBODY)
    sheet.flag("acted", river.acted)
    sheet.flag("must_act", river.must_act)
    sheet.flag("boat_stays", river.boat_stays)
    sheet.number("boat", river.boat)
    sheet.number("columns_left", river.rules.columns - river.boat)
    sheet.number("tent_price", tent_price(river))
    sheet.number("deck_size", river.deck.size)
    sheet.number("boxed", river.boxed)
    sheet.pieces("dice", river.dice, 0, FACES)
    sheet.pieces("bag", river.bag, 0, STONE_KINDS)
    sheet.pieces("aside", river.aside, 0, STONE_KINDS)
    sheet.discards("discard", river.deck, _CARD_KINDS)


CODEC: Final = LivingstoneCodec(RULEBOOK, _texts())
