"""What each level of bot plays Livingstone with. The game's manifest points here."""

from karibu.bots.livingstone.evaluator import LivingstoneEvaluator
from karibu.bots.livingstone.heuristic import LivingstoneHeuristic
from karibu.bots.livingstone.heuristic_weights import BEGINNER, SENSIBLE
from karibu.bots.livingstone.variety import varied_table
from karibu.bots.registry import SHIPPED_NETS, GameBots

BOTS = GameBots(
    LivingstoneHeuristic,
    {"novice": BEGINNER, "casual": SENSIBLE},
    LivingstoneEvaluator,
    SHIPPED_NETS / "livingstone.npz",
    slips={"gentle": 0.55, "beginner": 0.38, "learner": 0.68, "apprentice": 0.33, "skilled": 0.3},
    varied_table=varied_table,
)
