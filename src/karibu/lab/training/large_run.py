"""Grows a net that plays already into the large one, and trains that in a league. It needs JAX."""

from pathlib import Path

from karibu.bots.net.weight_file import LARGE_VERSION, Weights
from karibu.bots.registry import bots_for
from karibu.lab.training.checkpoint import Checkpoint, Plan, Stage
from karibu.lab.training.large_learner import LargeLearner, padded
from karibu.lab.training.league import league_play
from karibu.lab.training.learner import Examples
from karibu.lab.training.stages import TASKS_A_ROUND, StagedRun, joined
from karibu.workers import Pool

_FIRST_RATE, _LAST_RATE = 0.0007, 0.00004
_FIRST_TD_LAMBDA, _LAST_TD_LAMBDA = 0.8, 0.65


class LargeRun(StagedRun):
    """A run that `exploits` learns only to beat `start`."""

    size = "large"
    round_games = 400

    def __init__(self, plan: Plan, folder: Path, pool: Pool, start: Weights, exploits: bool) -> None:
        path = folder / ("exploiter-checkpoint.npz" if exploits else "large-checkpoint.npz")
        super().__init__(plan, pool, path, folder / f"{plan.game}.npz", folder / "curve.svg")
        self._exploits = exploits
        if path.exists():
            self.state = Checkpoint.load(path, plan, LARGE_VERSION, LargeLearner.restored)
            return
        # Games by the starting net show what is usual for each feature.
        examples = self._play(padded(start, bots_for(plan.game).width(large=True)), [start], 0, 3)
        learner = LargeLearner.grown(start, examples, self._random(0))
        self.state = Checkpoint(plan, LARGE_VERSION, learner, past=[start])

    def _round(self, number: int) -> None:
        learner = self.state.learner
        examples = self._play(learner.weights(), self.state.past, number, 0)
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (number / self.rounds) ** 2
        learner.fit(examples, rate, self._random(number + 1))

    def _play(self, weights: Weights, past: list[Weights], number: int, purpose: int) -> Examples:
        td_lambda = _FIRST_TD_LAMBDA + (_LAST_TD_LAMBDA - _FIRST_TD_LAMBDA) * number / self.rounds
        tasks = self._tasks(weights, number, purpose, self.round_games // TASKS_A_ROUND)
        arguments = [
            (task, past[(TASKS_A_ROUND * number + part) % len(past)], td_lambda, self._exploits)
            for part, task in enumerate(tasks)
        ]
        return joined(list(self._pool.map(league_play, arguments)))

    def _evaluate(self) -> Stage:
        stage = super()._evaluate()
        if not self._exploits:
            self.state.past.append(self.state.learner.weights())
        return stage
