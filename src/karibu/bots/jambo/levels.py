"""What each level of bot plays Jambo with. The game's manifest points here."""

from karibu.bots.jambo.evaluator import JamboEvaluator
from karibu.bots.jambo.heuristic import JamboHeuristic
from karibu.bots.jambo.heuristic_weights import BEGINNER, SENSIBLE
from karibu.bots.jambo.reading import hand_odds
from karibu.bots.jambo.variety import varied_table, vary_start
from karibu.bots.registry import SHIPPED_NETS, GameBots

BOTS = GameBots(
    JamboHeuristic,
    {"novice": BEGINNER, "casual": SENSIBLE},
    JamboEvaluator,
    SHIPPED_NETS / "jambo.npz",
    slips={"gentle": 0.28, "beginner": 0.15, "learner": 0.58, "apprentice": 0.28, "skilled": 0.45},
    hand_odds=hand_odds,
    varied_table=varied_table,
    vary_start=vary_start,
)
