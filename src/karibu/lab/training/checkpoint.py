"""The state of a training run, and the files that keep it through a kill."""

import io
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Protocol

import numpy as np

from karibu.bots.net.weight_file import Floats, Weights, shapes
from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.files import replace_file
from karibu.lab.training.learner import Examples


@dataclass(frozen=True)
class Plan:
    """All that decides how a run comes out."""

    game: str
    rules: str | Json
    games: int
    seed: int


@dataclass(frozen=True)
class Stage:
    """A point on the learning curve. The first net has no champion to play."""

    games: int
    against_casual: float
    against_champion: float | None
    promoted: bool


class Learning(Protocol):
    @property
    def arrays(self) -> dict[str, Floats]:
        """Its whole state."""

    def weights(self) -> Weights: ...

    def fit(self, examples: Examples, rate: float, random: np.random.Generator) -> object: ...


@dataclass
class Checkpoint:
    """`version` is that of the weights that the run makes. `past` are the nets of its league."""

    plan: Plan
    version: int
    learner: Learning
    rounds: int = 0
    champion: Weights | None = None
    stages: list[Stage] = field(default_factory=list)
    past: list[Weights] = field(default_factory=list)

    def save(self, path: Path) -> None:
        notes = {
            "version": self.version,
            "plan": asdict(self.plan),
            "rounds": self.rounds,
            "stages": [asdict(stage) for stage in self.stages],
            "past": len(self.past),
        }
        nets = {"champion": self.champion or {}} | {
            f"past.{place}": net for place, net in enumerate(self.past)
        }
        arrays = {f"{owner}.{name}": array for owner, net in nets.items() for name, array in net.items()}
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, notes=json.dumps(notes), **self.learner.arrays, **arrays)
        replace_file(path, file.getvalue())

    @classmethod
    def load(
        cls, path: Path, plan: Plan, version: int, restored: Callable[[dict[str, Floats]], Learning]
    ) -> "Checkpoint":
        data = path.read_bytes()
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as file:
                arrays = dict(file)
            notes = json.loads(str(arrays.pop("notes")))
            if (notes["version"], notes["plan"]) != (version, asdict(plan)):
                raise InvalidInput("lab-other-run", path=str(path.parent))
            stages = [Stage(**stage) for stage in notes["stages"]]
            champion = _taken(arrays, "champion") if stages else None
            past = [_taken(arrays, f"past.{place}") for place in range(notes.get("past", 0))]
            return cls(plan, version, restored(arrays), notes["rounds"], champion, stages, past)
        except InvalidInput:
            raise
        except Exception:
            # On damaged bytes, zipfile and NumPy raise errors of many unrelated kinds.
            raise InvalidInput("lab-broken-checkpoint", path=str(path)) from None


def _taken(arrays: dict[str, Floats], owner: str) -> Weights:
    return {name: arrays.pop(f"{owner}.{name}") for name in shapes(0)}
