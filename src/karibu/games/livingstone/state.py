"""A game of Livingstone at one decision."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.state import State
from karibu.engine.tally import Tally, from_kind
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import ROWS
from karibu.games.livingstone.rules import LivingstoneRules


@final
@mypyc_attr(acyclic=True)
class LivingstoneState(State):
    """Columns, rows and dice count from 1, as on the table."""

    def __init__(self, rules: LivingstoneRules, chance: Chance, deck: Deck, explorers: vec[Explorer]) -> None:
        super().__init__(chance)
        self.rules = rules
        self.deck = deck
        self.explorers = explorers
        self.active: Explorer = explorers[0]
        # Each space holds its tent's seat plus one. Copies share it, so it is never altered.
        self.board: vec[u8] = rules.empty_board
        self.boat: i64 = 1
        self.boat_stays = False
        self.boxed: i64 = 0
        self.starter: i64 = 0
        self.dice: Tally = 0
        self.acted = False
        self.must_act = False
        self.bag: Tally = rules.stones
        self.aside: Tally = 0

    def copy(self, chance: Chance) -> "LivingstoneState":
        explorers = self.explorers[:]
        for seat in range(self.players()):
            explorers[seat] = explorers[seat].copy()
        twin = LivingstoneState(self.rules, chance, self.deck.copy(), explorers)
        twin.to_move = self.to_move
        twin.active = explorers[self.active.seat]
        twin.board = self.board
        twin.boat = self.boat
        twin.boat_stays = self.boat_stays
        twin.boxed = self.boxed
        twin.starter = self.starter
        twin.dice = self.dice
        twin.acted = self.acted
        twin.must_act = self.must_act
        twin.bag = self.bag
        twin.aside = self.aside
        return twin

    def players(self) -> i64:
        return len(self.explorers)

    def next_seat(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players() else i64(0)

    def begin_turn(self, seat: i64) -> None:
        self.active = self.explorers[seat]
        self.to_move = seat

    def dice_above(self, face: i64) -> Tally:
        return from_kind(self.dice, face)

    def can_take_die(self, explorer: Explorer) -> bool:
        return not explorer.passed and self.dice_above(explorer.last_die) != 0

    def tent_owner(self, column: i64, row: i64) -> i64:
        """A seat, or NOBODY."""
        return i64(self.board[(column - 1) * ROWS + row - 1]) - 1

    def place_tent(self, explorer: Explorer, column: i64, row: i64) -> None:
        board = self.board[:]
        board[(column - 1) * ROWS + row - 1] = u8(explorer.seat + 1)
        self.board = board
        explorer.tents -= 1
