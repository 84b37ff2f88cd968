"""A game of Jambo at one decision."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from karibu.engine.cardset import NO_CARD, Card, Cards, no_cards
from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.state import NOBODY, State
from karibu.engine.tally import Tally, of_each
from karibu.games.jambo.cards import NO_WARE
from karibu.games.jambo.notation import NO_OPTION
from karibu.games.jambo.rules import JamboRules
from karibu.games.jambo.steps import NO_STEP
from karibu.games.jambo.trader import Trader

PHASE_NAMES: Final = ["start", "draw", "play"]
START_PHASE: Final = 0
DRAW_PHASE: Final = 1
PLAY_PHASE: Final = 2


@final
@mypyc_attr(acyclic=True)
class JamboState(State):
    """`active` is the player whose turn it is. `to_move` is whoever must decide, who may be the rival."""

    def __init__(self, rules: JamboRules, chance: Chance, deck: Deck, active: Trader, rival: Trader) -> None:
        super().__init__(chance)
        self.rules = rules
        self.deck = deck
        self.active = active
        self.rival = rival
        self.supply: Tally = of_each(rules.supply)
        self.actions: i64 = rules.actions
        self.phase: i64 = START_PHASE
        self.wise_men: i64 = 0
        self.closer: i64 = NOBODY

        # The open choice, and what lies between the players until it is settled.
        self.step: i64 = NO_STEP
        self.card: Card = NO_CARD
        self.turned: vec[u8] = vec[u8]()  # Off the deck, top first. Copies share it, so it is never altered.
        self.rival_knows = False  # Whether the rival knows the card that is being looked at.
        self.pool: Cards = no_cards()
        self.pool_used: Cards = no_cards()
        self.loose: Tally = 0
        self.ware: i64 = NO_WARE
        self.amount: i64 = 0
        self.borrowed: Card = NO_CARD
        self.owed: i64 = NO_OPTION

    def copy(self, chance: Chance) -> "JamboState":
        twin = JamboState(self.rules, chance, self.deck.copy(), self.active.copy(), self.rival.copy())
        twin.to_move = self.to_move
        twin.supply = self.supply
        twin.actions = self.actions
        twin.phase = self.phase
        twin.wise_men = self.wise_men
        twin.closer = self.closer
        if self.step != NO_STEP:
            twin.step = self.step
            twin.card = self.card
            twin.turned = self.turned
            twin.rival_knows = self.rival_knows
            twin.pool = self.pool
            twin.pool_used = self.pool_used
            twin.loose = self.loose
            twin.ware = self.ware
            twin.amount = self.amount
            twin.borrowed = self.borrowed
            twin.owed = self.owed
        return twin

    def trader(self, seat: i64) -> Trader:
        return self.active if seat == self.active.seat else self.rival

    def other(self, trader: Trader) -> Trader:
        return self.rival if trader is self.active else self.active

    def chooser(self) -> Trader:
        return self.trader(self.to_move)

    def ask(self, trader: Trader, step: i64) -> None:
        self.to_move = trader.seat
        self.step = step
