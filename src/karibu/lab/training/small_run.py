"""Trains the small net from nothing. It needs only NumPy."""

from pathlib import Path

from karibu.bots.net.weight_file import SMALL_VERSION
from karibu.bots.registry import bots_for
from karibu.lab.training.checkpoint import Checkpoint, Plan
from karibu.lab.training.learner import Learner
from karibu.lab.training.stages import TASKS_A_ROUND, StagedRun, joined
from karibu.lab.training.tasks import self_play
from karibu.workers import Pool

_IMITATION_ROUNDS = 30
_FIRST_RATE, _LAST_RATE = 0.0012, 0.00006
_PASSES = 2
_MARGIN_BOOST_SPAN = 0.85
# Early on the result of a game teaches more than the net's own later values do.
_FIRST_TD_LAMBDA, _LAST_TD_LAMBDA = 0.93, 0.75


class SmallRun(StagedRun):
    """`suffix` goes in the names of its results, where a large net's will take their place."""

    size = "small"
    round_games = 100

    def __init__(self, plan: Plan, folder: Path, pool: Pool, suffix: str = "") -> None:
        path = folder / "checkpoint.npz"
        super().__init__(plan, pool, path, folder / f"{plan.game}{suffix}.npz", folder / f"curve{suffix}.svg")
        if path.exists():
            self.state = Checkpoint.load(path, plan, SMALL_VERSION, Learner.restored)
        else:
            self.state = Checkpoint(
                plan, SMALL_VERSION, Learner.blank(bots_for(plan.game).width(), self._random(0))
            )

    def _round(self, number: int) -> None:
        learner, done = self.state.learner, number / self.rounds
        imitates = number < min(_IMITATION_ROUNDS, self.rounds / 2)
        td_lambda = _FIRST_TD_LAMBDA + (_LAST_TD_LAMBDA - _FIRST_TD_LAMBDA) * done
        margin_boost = max(0.0, 1 - done / _MARGIN_BOOST_SPAN)
        tasks = self._tasks(learner.weights(), number, 0, self.round_games // TASKS_A_ROUND)
        arguments = [(task, imitates, td_lambda, margin_boost) for task in tasks]
        examples = joined(list(self._pool.map(self_play, arguments)))
        if number == 0:
            assert isinstance(learner, Learner)
            learner.fit_scales(examples)
        rate, random = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** done, self._random(number + 1)
        for _ in range(_PASSES):
            learner.fit(examples, rate, random)
