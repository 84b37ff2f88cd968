"""Livingstone's actions and observations."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.adapters.core.codec import Codec, with_amounts, with_each
from karibu.adapters.core.observation import NO_PLAYER, ObservationWriter
from karibu.engine.cardset import size
from karibu.engine.chance import FACES
from karibu.engine.state import NOBODY, State
from karibu.engine.tally import Tally, one
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import (
    ANY_ROW,
    CARDS_IN_BOX,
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
    playable = [name for card, name in enumerate(CARDS_IN_BOX) if card not in (COLLAPSE, FREE_TENT, ANY_ROW)]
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

    def write(self, state: State, seat: i64, writer: ObservationWriter) -> None:
        livingstone = cast(LivingstoneState, state)
        players = livingstone.players()
        for later in range(i64(MOST_PLAYERS)):
            writer.player = later
            explorer = livingstone.explorers[(seat + later) % players] if later < players else _ABSENT
            _write_explorer(livingstone, explorer, writer)
        writer.player = NO_PLAYER
        observer = livingstone.explorers[seat]
        writer.cards("hand", observer.hand, 0, _CARD_KINDS)
        writer.number("coins", observer.coins)
        writer.number("donated", observer.donated)
        _write_table(livingstone, writer)


def _write_explorer(livingstone: LivingstoneState, explorer: Explorer, writer: ObservationWriter) -> None:
    writer.flag("seated", explorer is not _ABSENT)
    writer.flag("active", explorer is livingstone.active)
    writer.flag("starter", explorer.seat == livingstone.starter)
    writer.flag("passed", explorer.passed)
    writer.number("last_die", explorer.last_die)
    writer.number("score", explorer.score)
    writer.number("money", explorer.money())
    writer.number("chest_least", explorer.chest_least)
    writer.number("chest_most", explorer.chest_most)
    writer.number("hand_size", size(explorer.hand))
    writer.number("tents_left", explorer.tents)
    writer.pieces("gems", explorer.gems, FIRST_GEM, STONE_KINDS)
    writer.pieces(
        "tents_at_boat",
        _tents_by_row(livingstone, explorer.seat, livingstone.boat, livingstone.boat),
        0,
        ROWS,
    )
    writer.pieces("tents", _tents_by_row(livingstone, explorer.seat, 1, livingstone.rules.columns), 0, ROWS)


def _tents_by_row(livingstone: LivingstoneState, seat: i64, first_column: i64, last_column: i64) -> Tally:
    tents: Tally = 0
    for column in range(first_column, last_column + 1):
        for row in range(i64(ROWS)):
            if livingstone.tent_owner(column, row + 1) == seat:
                tents += one(row)
    return tents


def _write_table(livingstone: LivingstoneState, writer: ObservationWriter) -> None:
    writer.flag("over", livingstone.to_move == NOBODY)
    writer.flag("acted", livingstone.acted)
    writer.flag("must_act", livingstone.must_act)
    writer.flag("boat_stays", livingstone.boat_stays)
    writer.number("boat", livingstone.boat)
    writer.number("columns_left", livingstone.rules.columns - livingstone.boat)
    writer.number("tent_price", tent_price(livingstone))
    writer.number("deck_size", livingstone.deck.size)
    writer.number("boxed", livingstone.boxed)
    writer.pieces("dice", livingstone.dice, 0, FACES)
    writer.pieces("bag", livingstone.bag, 0, STONE_KINDS)
    writer.pieces("aside", livingstone.aside, 0, STONE_KINDS)
    writer.discards("discard", livingstone.deck, _CARD_KINDS)


CODEC: Final = LivingstoneCodec(RULEBOOK, _texts())
