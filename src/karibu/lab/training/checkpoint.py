"""The state of a training run, and the files that keep it through a kill."""

import io
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np

from karibu.bots.net.weight_file import WEIGHTS_VERSION, Weights, shapes
from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.files import replace_file
from karibu.lab.training.learner import Learner

_CHAMPION = "champion."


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


@dataclass
class Checkpoint:
    plan: Plan
    learner: Learner
    rounds: int = 0
    champion: Weights | None = None
    stages: list[Stage] = field(default_factory=list)

    def save(self, path: Path) -> None:
        notes = {
            "version": WEIGHTS_VERSION,
            "plan": asdict(self.plan),
            "rounds": self.rounds,
            "stages": [asdict(stage) for stage in self.stages],
        }
        champion = {_CHAMPION + name: array for name, array in (self.champion or {}).items()}
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, notes=json.dumps(notes), **self.learner.arrays, **champion)
        replace_file(path, file.getvalue())

    @classmethod
    def load(cls, path: Path, plan: Plan) -> "Checkpoint":
        data = path.read_bytes()
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as file:
                arrays = dict(file)
            notes = json.loads(str(arrays.pop("notes")))
            if (notes["version"], notes["plan"]) != (WEIGHTS_VERSION, asdict(plan)):
                raise InvalidInput("lab-other-run", path=str(path.parent))
            stages = [Stage(**stage) for stage in notes["stages"]]
            champion = {name: arrays.pop(_CHAMPION + name) for name in shapes(0)} if stages else None
            if arrays.keys() != Learner.blank(1, np.random.default_rng(0)).arrays.keys():
                raise InvalidInput("lab-broken-checkpoint", path=str(path))
            return cls(plan, Learner(arrays), notes["rounds"], champion, stages)
        except InvalidInput:
            raise
        except Exception:
            # On damaged bytes, zipfile and NumPy raise errors of many unrelated kinds.
            raise InvalidInput("lab-broken-checkpoint", path=str(path)) from None
