"""What money, tents and further dice are worth to the active player, in points."""

import math
from typing import Final, final

from mypy_extensions import i64

from karibu.bots.judge import squashed
from karibu.engine.cardset import copies
from karibu.engine.tally import Tally, count, total
from karibu.games.livingstone.cards import CARD_COINS
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.pieces import COINS_5, ROWS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import tents_in_row
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

# Set by judgement, and then tuned in play against itself. Later bots are measured against it: leave it be.
SENSIBLE: Final = {
    # Scales all that money is worth.
    "money": 1.0,
    "coin": 0.51,
    # With two players only money counts.
    "duel coin": 8.0,
    # Staying in the game is worth so many points. The doubt about who is poorest grows by the round.
    "staying in": 27.5,
    "doubt": 7.8,
    "doubt a round": 2.8,
    "margin": 1.9,
    "card": 1.6,
    "card coins": 0.67,
    "gem": 0.63,
    "mining": 0.83,
    "majority": 0.85,
    "majority doubt": 0.08,
    "tent card": 3.8,
    "further die": 5.3,
    "worth staying": 5.9,
    "full pouch": 2.0,
    # The share of the purse that goes to the Queen in each round before the last.
    "early gifts": 0.0,
}

# A beginner grabs the highest die, overlooks the majorities, loves the mine, and gives without counting.
BEGINNER: Final = SENSIBLE | {
    "coin": 0.6,
    "duel coin": 1.0,
    "staying in": 12.0,
    "doubt": 2.0,
    "mining": 1.1,
    "majority": 0.0,
    "further die": 0.0,
    "tent card": 0.0,
    "worth staying": 0.0,
    "full pouch": 1.0,
    "early gifts": 0.34,
}


@final
class Taste:
    def __init__(self, figures: dict[str, float]) -> None:
        self.coin = figures["money"] * figures["coin"]
        self.duel_coin = figures["money"] * figures["duel coin"]
        self.staying_in = figures["money"] * figures["staying in"]
        self.doubt = figures["doubt"]
        self.doubt_a_round = figures["doubt a round"]
        self.margin = figures["margin"]
        self.card = figures["card"]
        self.card_coins = figures["card coins"]
        self.gem = figures["gem"]
        self.mining = figures["mining"]
        self.majority = figures["majority"]
        self.majority_doubt = figures["majority doubt"]
        self.tent_card = figures["tent card"]
        self.further_die = figures["further die"]
        self.worth_staying = figures["worth staying"]
        self.full_pouch = figures["full pouch"]
        self.early_gifts = figures["early gifts"]


@final
class Appraisal:
    def __init__(self, river: LivingstoneState, taste: Taste) -> None:
        self.river = river
        self.taste = taste
        self.me = river.active
        self.rounds_left = float(river.rules.columns - river.boat + (1 if river.boat_stays else 0))
        self.poorest = self._poorest_rival()

    def gaining(self, coins: float) -> float:
        """Money buys tents, and above all keeps one ahead of the poorest rival."""
        me, taste, river = self.me, self.taste, self.river
        if river.players() == 2:
            return taste.duel_coin * coins
        means = me.money() + worth(river, me.gems) + CARD_COINS * copies(me.hand, COINS_5)
        lead = float(means) - self.poorest - taste.margin
        doubt = taste.doubt + taste.doubt_a_round * self.rounds_left
        stakes = taste.staying_in
        safety = squashed((lead + coins) / doubt) - squashed(lead / doubt)
        # Whoever is far behind must still try to catch up.
        catching_up = 0.02 * stakes * coins if lead < -doubt else 0.0
        return stakes * safety + catching_up + taste.coin * coins * min(1.0, 0.1 + self.rounds_left / 3.0)

    def tent_points(self, row: i64) -> float:
        river = self.river
        tents = tents_in_row(river, row)
        lead = float(count(tents, self.me.seat) - self._most_of_a_rival(tents))
        doubt = 0.3 + self.taste.majority_doubt * self.rounds_left
        chance = squashed((lead + 1.0) / doubt) - squashed(lead / doubt)
        bonus = self.taste.majority * chance * float(river.rules.row_bonuses[row - 1])
        return float(2 * row if river.boat_stays else row) + bonus

    def further_dice(self, die: i64) -> float:
        """A low die leaves hope of another, if the rivals leave a higher one."""
        river = self.river
        higher = float(total(river.dice_above(die)))
        rivals = 0.0
        for explorer in river.explorers:
            if explorer is not self.me and river.can_take_die(explorer):
                rivals += 1.0
        if higher == 0.0:
            return 0.0
        return self.taste.further_die * squashed(higher - 0.75 * rivals - 0.5)

    def column_lead(self) -> float:
        """What scoring the boat's column once more would gain on the rivals."""
        lead = 0.0
        for row in range(i64(1), i64(ROWS + 1)):
            owner = self.river.tent_owner(self.river.boat, row)
            if owner == self.me.seat:
                lead += float(row)
            elif owner >= 0:
                lead -= float(row) / float(self.river.players() - 1)
        return lead

    def gift(self) -> i64:
        """Coins do no good in the chest before the last round, nor in the purse after one's last turn."""
        me, river = self.me, self.river
        if not is_last_round(river):
            due = i64(int(self.taste.early_gifts * float(me.money()))) - me.donated
            return due if due > 1 else i64(0)
        price = tent_price(river)
        can_spare_a_tent = float(me.money() - price) > self.poorest + 2.0 * float(ROWS)
        return me.coins - price if can_spare_a_tent and river.can_take_die(me) else me.coins

    def _poorest_rival(self) -> float:
        river = self.river
        poorest = math.inf
        for rival in river.explorers:
            if rival is self.me:
                continue
            if is_last_round(river) and not river.can_take_die(rival):
                poorest = min(poorest, float(rival.chest_most))
            else:
                poorest = min(poorest, float(rival.money() + worth(river, rival.gems)))
        return poorest

    def _most_of_a_rival(self, tents: Tally) -> i64:
        most: i64 = 0
        for seat in range(self.river.players()):
            if seat != self.me.seat:
                most = max(most, count(tents, seat))
        return most
