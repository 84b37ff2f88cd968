"""Pig after two more steps of docs/adding-a-game.md: a policy for the bots, and a board for the terminal."""

from karibu.bots.policy import Policy
from karibu.bots.registry import GameBots
from karibu.engine.moves import verb_of
from karibu.terminal.board import Board
from karibu.terminal.layout import words
from karibu.terminal.menu import Menu, Option
from tests.toy.rulebook import HOLD


class HoldsAt(Policy):
    def __init__(self, figures):
        self.enough = figures["enough"]

    def prepare(self, state):
        self.pot = state.pot

    def rate(self, move):
        return self.pot if verb_of(move) == HOLD else self.enough


BOTS = GameBots(HoldsAt, {"novice": {"enough": 5}, "casual": {"enough": 20}})


class PigBoard(Board):
    def table(self, *, brief=False):
        scores = [player["score"] for player in self.view["players"]]
        return [words("pig-table", scores=scores, pot=self.view["pot"])]

    def hand(self):
        return []

    def menu(self):
        return Menu(self.game, [Option(move) for move in self.view["legal_moves"]])

    def question(self, menu, *, brief=False):
        return [menu.in_columns(menu.options)]

    def final_score(self, opening, events):
        return self.table()

    def victory(self, seat):
        return words("pig-victory", player=self.seats.names[seat])
