"""What a Jambo player thinks things are worth, in gold, while the end is still far off."""

from typing import Final, final

from librt.vecs import vec

from karibu.games.jambo.card_list import MOST_OTHER_LOTS
from karibu.games.jambo.cards import CARD_NAMES

# Set by judgement, and then tuned in play against itself. Later bots are measured against it: leave it be.
SENSIBLE: Final = {
    "ware": 1.7,
    "ware card": 2.2,
    "unseen card": 2.4,
    # How much of a sale's profit counts already, by how many of the lot's wares are missing.
    "lot held": 1.1,
    "one short": 0.39,
    "two short": 0.11,
    "planned purchase": 0.52,
    "crowding": 0.54,
    "action": 0.13,
    "bonus": 1.0,
    "good draw": 1.6,
    "bid": 1.7,
    "spite": 0.79,
    "reserve": 0.24,
    # Wares and cards lose their worth over the leader's last so many gold.
    "horizon": 37.1,
    # A card in hand is worth this share of what it usually brings. Those figures follow.
    "patience": 0.59,
    "small-stand": 5.1,
    "guard": 3.6,
    "rain-maker": 2.9,
    "shaman": 2.1,
    "psychic": 7.4,
    "tribal-elder": 5.8,
    "wise-man": 2.3,
    "portuguese": 2.4,
    "basket-maker": 5.1,
    "traveling-merchant": 2.6,
    "arabian-merchant": 1.0,
    "dancer": 4.1,
    "carrier": 1.4,
    "drummer": 2.7,
    "crocodile": 4.5,
    "parrot": 4.3,
    "hyena": 1.0,
    "snake": 0.92,
    "elephant": 6.7,
    "ape": 4.2,
    "lion": 1.8,
    "cheetah": 3.7,
    "well": 4.3,
    "drums": 1.4,
    "throne": 2.3,
    "boat": 11.5,
    "scale": 0.52,
    "mask": 1.9,
    "supplies": 5.7,
    "kettle": 1.5,
    "leopard-statue": 5.2,
    "weapons": 3.5,
}

# A beginner keeps any card, buys with no sale in mind, forgets the bonus coin, overbids and ignores the end.
BEGINNER: Final = SENSIBLE | {
    "ware": 2.4,
    "one short": 0.0,
    "two short": 0.0,
    "planned purchase": 0.0,
    "crowding": 0.0,
    "bonus": 0.0,
    "good draw": 0.0,
    "bid": 2.4,
    "reserve": 0.0,
    "horizon": 1.0,
    "patience": 0.3,
}


@final
class HeuristicWeights:
    def __init__(self, figures: dict[str, float]) -> None:
        self.ware = figures["ware"]
        self.ware_card = figures["ware card"]
        self.unseen_card = figures["unseen card"]
        self.sale_shares = vec[float]([figures["lot held"], figures["one short"], figures["two short"]])
        self.planned_purchase = figures["planned purchase"]
        self.crowding = figures["crowding"]
        self.action = figures["action"]
        self.bonus = figures["bonus"]
        self.good_draw = figures["good draw"]
        self.bid = figures["bid"]
        self.spite = figures["spite"]
        self.reserve = figures["reserve"]
        self.horizon = figures["horizon"]
        self.patience = figures["patience"]
        self.usual_gain = vec[float](
            [figures.get(name, 0.0) for name in CARD_NAMES] + [0.0] * MOST_OTHER_LOTS
        )
