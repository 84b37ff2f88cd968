"""What money, tents and further dice are worth to the active player, in points."""

import math
from typing import final

from mypy_extensions import i64

from karibu.bots.evaluator import squashed
from karibu.bots.livingstone.heuristic_weights import HeuristicWeights
from karibu.engine.tally import Tally, count, total
from karibu.games.livingstone.cards import coins_in_hand
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.pieces import ROWS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import tents_in_row
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price


def is_money_race(state: LivingstoneState) -> bool:
    """With two players, whoever gives less is out, and so points count for nothing."""
    return state.players() == 2 and state.rules.queen_favour == 0


@final
class Appraisal:
    def __init__(self, state: LivingstoneState, weights: HeuristicWeights) -> None:
        self.state = state
        self.weights = weights
        self.me = state.active
        self.rounds_left = float(state.rules.columns - state.boat + (1 if state.boat_stays else 0))
        self.to_beat = self._gift_to_beat()

    def gaining(self, coins: float) -> float:
        """Money buys tents, and above all keeps one ahead of the poorest rival."""
        me, weights, state = self.me, self.weights, self.state
        if is_money_race(state):
            return weights.duel_coin * coins
        means = me.money() + worth(state, me.gems) + coins_in_hand(me)
        lead = float(means) - self.to_beat - weights.margin
        doubt = weights.doubt + weights.doubt_a_round * self.rounds_left
        stakes = float(state.rules.queen_favour) if state.rules.queen_favour else weights.staying_in
        safety = squashed((lead + coins) / doubt) - squashed(lead / doubt)
        # Whoever is far behind must still try to catch up.
        catching_up = 0.02 * stakes * coins if lead < -doubt else 0.0
        return stakes * safety + catching_up + weights.coin * coins * min(1.0, 0.1 + self.rounds_left / 3.0)

    def tent_points(self, row: i64) -> float:
        state = self.state
        tents = tents_in_row(state, row)
        lead = float(count(tents, self.me.seat) - self._most_of_a_rival(tents))
        doubt = 0.3 + self.weights.majority_doubt * self.rounds_left
        chance = squashed((lead + 1.0) / doubt) - squashed(lead / doubt)
        bonus = self.weights.majority * chance * float(state.rules.row_bonuses[row - 1])
        return float(2 * row if state.boat_stays else row) + bonus

    def further_dice(self, die: i64) -> float:
        """A low die leaves hope of another, if the rivals leave a higher one."""
        state = self.state
        higher = float(total(state.dice_above(die)))
        rivals = 0.0
        for explorer in state.explorers:
            if explorer is not self.me and state.can_take_die(explorer):
                rivals += 1.0
        if higher == 0.0:
            return 0.0
        return self.weights.further_die * squashed(higher - 0.75 * rivals - 0.5)

    def column_lead(self) -> float:
        """What scoring the boat's column once more would gain on the rivals."""
        lead = 0.0
        for row in range(i64(1), i64(ROWS + 1)):
            owner = self.state.tent_owner(self.state.boat, row)
            if owner == self.me.seat:
                lead += float(row)
            elif owner >= 0:
                lead -= float(row) / float(self.state.players() - 1)
        return lead

    def gift(self) -> i64:
        """Coins do no good in the chest before the last round, nor in the purse after one's last turn."""
        me, state = self.me, self.state
        if not is_last_round(state):
            due = i64(int(self.weights.early_gifts * float(me.money()))) - me.donated
            return due if due > 1 else i64(0)
        price = tent_price(state)
        can_spare_a_tent = float(me.money() - price) > self.to_beat + 2.0 * float(ROWS)
        return me.coins - price if can_spare_a_tent and state.can_take_die(me) else me.coins

    def _gift_to_beat(self) -> float:
        """The poorest rival's, or where the Queen favours the most generous, the richest rival's."""
        state = self.state
        poorest, richest = math.inf, 0.0
        for rival in state.explorers:
            if rival is self.me:
                continue
            done = is_last_round(state) and not state.can_take_die(rival)
            means = float(rival.chest_most if done else rival.money() + worth(state, rival.gems))
            poorest, richest = min(poorest, means), max(richest, means)
        return richest if state.rules.queen_favour else poorest

    def _most_of_a_rival(self, tents: Tally) -> i64:
        most: i64 = 0
        for seat in range(self.state.players()):
            if seat != self.me.seat:
                most = max(most, count(tents, seat))
        return most
