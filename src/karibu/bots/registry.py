"""What the bots need of a game, which they find through its manifest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from karibu.bots.evaluator import Evaluator
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves
from karibu.engine.state import Json, State
from karibu.games.registry import MANIFESTS, manifest_of

SHIPPED_NETS = Path(__file__).with_name("weights")
_EVEN_SLIPS = {"gentle": 0.5, "beginner": 0.25, "learner": 0.67, "apprentice": 0.33, "skilled": 0.3}


def _no_evaluator() -> Evaluator:
    raise InvalidInput("game-lacks-evaluator")


@dataclass(frozen=True)
class GameBots:
    """`heuristic_weights` has the figures for `novice` and `casual`, and `net` is a file from `karibu train`.

    Without a net, `strong` and `master` play only with weights that they are given.
    `slips` says how often each level between the five main ones makes its kind of mistake.
    `hand_odds` reads the rivals' hands from the latest events, for `Evaluator.hand_odds`.
    `varied_table` and `vary_start` vary the games that the large net trains on.
    """

    heuristic: Callable[[dict[str, float]], Policy]
    heuristic_weights: dict[str, dict[str, float]]
    evaluator: Callable[[], Evaluator] = _no_evaluator
    net: Path | None = None
    slips: Mapping[str, float] = field(default_factory=lambda: _EVEN_SLIPS)
    varied_table: Callable[[Json, Random], tuple[Json, int]] | None = None
    hand_odds: Callable[[State, Sequence[Json]], list[float]] | None = None
    vary_start: Callable[[State, Random], None] | None = None

    def policy(self, level: str) -> Policy:
        return self.heuristic(self.heuristic_weights[level])

    def width(self, large: bool = False) -> int:
        """How many features describe a position to the small net, or to the large one."""
        evaluator, options = self.evaluator(), Moves()
        evaluator.describes_fully = large
        rulebook = evaluator.rulebook
        state = rulebook.set_up(rulebook.values.read(None), rulebook.default_players, Chance(seeded(0), None))
        evaluator.list_options(state, options)
        evaluator.describe_after(state, state.copy(state.chance), options.at(0))
        return evaluator.features.width


def bots_for(game: str) -> GameBots:
    """A game that only `random` plays is refused in words."""
    bots: GameBots = manifest_of(game).load("bots")
    return bots


def games_with_bots() -> list[str]:
    return [name for name, manifest in MANIFESTS.items() if manifest.has("bots")]
