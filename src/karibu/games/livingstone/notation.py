"""Livingstone's verbs, and how its moves are written."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.chance import FACES
from karibu.engine.moves import move_of
from karibu.engine.notation import Notation
from karibu.games.livingstone.pieces import CARD_NAMES, FIRST_GEM, ROWS, STONE_KINDS, STONE_NAMES

# Die moves. A tent's thing is a site, and the others' is the die.
CARD: Final = 0
COINS: Final = 1
MINE: Final = 2
TENT: Final = 3
FREE: Final = 4
# Free moves.
SELL: Final = 5
DONATE: Final = 6
PLAY: Final = 7
# Moves that end a turn.
END: Final = 8
PASS: Final = 9

NOTHING: Final = 0
OWN_ROW: Final = 0


def is_die_move(verb: i64) -> bool:
    return verb <= FREE


def site(die: i64, other_row: i64) -> i64:
    """A die, with the row that an `any-row` card picks, or OWN_ROW."""
    return die | other_row << 3


def die_of(thing: i64) -> i64:
    return thing & 7


def other_row_of(thing: i64) -> i64:
    return thing >> 3


def row_of(thing: i64) -> i64:
    return die_of(thing) if other_row_of(thing) == OWN_ROW else other_row_of(thing)


def _fixed_moves() -> dict[int, str]:
    texts: dict[int, str] = {move_of(END, NOTHING): "end", move_of(PASS, NOTHING): "pass"}
    for die in range(1, FACES + 1):
        for verb, word in ((CARD, "card"), (COINS, "coins"), (MINE, "mine")):
            texts[move_of(verb, die)] = f"{word} {die}"
        for row in range(ROWS + 1):
            tent = f"tent {die}" if row == OWN_ROW else f"tent {die} row {row}"
            texts[move_of(TENT, site(die, row))] = tent
            texts[move_of(FREE, site(die, row))] = f"{tent} free"
    for gem in range(FIRST_GEM, STONE_KINDS):
        texts[move_of(SELL, gem)] = f"sell {STONE_NAMES[gem]}"
    for card, name in enumerate(CARD_NAMES):
        texts[move_of(PLAY, card)] = f"play {name}"
    return texts


NOTATION: Final = Notation(_fixed_moves(), DONATE, "donate")
