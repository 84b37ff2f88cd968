"""What a Livingstone player thinks things are worth, in points."""

from typing import Final, final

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
class HeuristicWeights:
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
