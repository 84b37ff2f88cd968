"""What each level of bot plays Jambo with. The game's manifest points here."""

from karibu.bots.jambo.evaluator import JamboEvaluator
from karibu.bots.jambo.heuristic import JamboHeuristic
from karibu.bots.jambo.heuristic_weights import BEGINNER, SENSIBLE
from karibu.bots.jambo.variety import varied_table, vary_start
from karibu.bots.registry import SHIPPED_NETS, GameBots

BOTS = GameBots(
    JamboHeuristic,
    {"novice": BEGINNER, "casual": SENSIBLE},
    JamboEvaluator,
    SHIPPED_NETS / "jambo.npz",
    varied_table=varied_table,
    vary_start=vary_start,
)
