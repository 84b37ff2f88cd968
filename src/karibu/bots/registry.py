"""What the bots know of each game. A new game adds one entry here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from karibu.bots.jambo import heuristic_weights as jambo_taste
from karibu.bots.jambo.heuristic import JamboThumb
from karibu.bots.jambo.judge import JamboJudge
from karibu.bots.judge import Judge
from karibu.bots.livingstone import appraisal as livingstone_taste
from karibu.bots.livingstone.heuristic import LivingstoneThumb
from karibu.bots.livingstone.judge import LivingstoneJudge
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves


@dataclass(frozen=True)
class Repertoire:
    """`tastes` gives the quick policy's figures, by level."""

    thumb: Callable[[dict[str, float]], Policy]
    tastes: dict[str, dict[str, float]]
    judge: Callable[[], Judge]

    def policy(self, level: str) -> Policy:
        return self.thumb(self.tastes[level])

    @cached_property
    def width(self) -> int:
        """How many features describe a position."""
        judge, options = self.judge(), Moves()
        rulebook = judge.rulebook
        state = rulebook.set_up(rulebook.values.read(None), rulebook.default_players, Chance(seeded(0), None))
        judge.list_options(state, options)
        judge.foresee(state, state.copy(state.chance), options.at(0))
        return judge.features.width


REPERTOIRES = {
    "jambo": Repertoire(
        JamboThumb, {"novice": jambo_taste.BEGINNER, "casual": jambo_taste.SENSIBLE}, JamboJudge
    ),
    "livingstone": Repertoire(
        LivingstoneThumb,
        {"novice": livingstone_taste.BEGINNER, "casual": livingstone_taste.SENSIBLE},
        LivingstoneJudge,
    ),
}
