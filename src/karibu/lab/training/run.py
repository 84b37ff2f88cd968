"""A training run: rounds of self-play and fitting, and test matches at the end of each stage."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from karibu.bots.net.weight_file import Weights, packed
from karibu.bots.registry import bots_for
from karibu.files import remove_drafts, replace_file
from karibu.games.registry import RULEBOOKS
from karibu.lab.training.checkpoint import Checkpoint, Plan, Stage
from karibu.lab.training.curve import curve_svg
from karibu.lab.training.learner import Examples, Learner
from karibu.lab.training.tasks import Task, match, self_play
from karibu.workers import Pool
from karibu.workers.pool import TASK_SECONDS

STAGES = 8
ROUND_GAMES = 100
_TASKS_A_ROUND = 4
_TASK_NUMBERS = 4 * _TASKS_A_ROUND
_IMITATION_ROUNDS = 30
_TRAINING_GAMES_A_TEST_GAME = 300
_FIRST_RATE, _LAST_RATE = 0.0012, 0.00006
_PASSES = 2
_MARGIN_BOOST_SPAN = 0.85
# Early on the result of a game teaches more than the net's own later values do.
_FIRST_TD_LAMBDA, _LAST_TD_LAMBDA = 0.93, 0.75
_SECONDS_BETWEEN_SAVES = 10
_MOST_SECONDS_A_GAME = 60


class TrainingRun:
    """It goes on from the folder's checkpoint, if there is one. Only one run may use a folder at a time."""

    def __init__(self, plan: Plan, folder: Path, pool: Pool) -> None:
        self._plan = plan
        self._pool = pool
        self._checkpoint_path = folder / "checkpoint.npz"
        self.weights_path = folder / f"{plan.game}.npz"
        self.curve_path = folder / "curve.svg"
        self.rounds = math.ceil(plan.games / ROUND_GAMES)
        self.par = 1 / RULEBOOKS[plan.game].default_players
        if self._checkpoint_path.exists():
            self.state = Checkpoint.load(self._checkpoint_path, plan)
        else:
            self.state = Checkpoint(plan, Learner.blank(bots_for(plan.game).width, self._random(0)))

    def run(self) -> Iterator[Stage | None]:
        """Yields after each round: the stage that it ended, if any."""
        state, saved = self.state, time.monotonic()
        for path in (self._checkpoint_path, self.weights_path, self.curve_path):
            remove_drafts(path)
        self._write_results()  # They may have been deleted or damaged since the last run.
        while state.rounds < self.rounds:
            self._round(state.rounds)
            state.rounds += 1
            stage = None
            if state.rounds * STAGES // self.rounds > (state.rounds - 1) * STAGES // self.rounds:
                stage = self._evaluate()
            if stage or time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                state.save(self._checkpoint_path)
                saved = time.monotonic()
            if stage:
                self._write_results()
            yield stage

    def _write_results(self) -> None:
        if self.state.champion is not None:
            replace_file(self.weights_path, packed(self._plan.game, self.state.champion))
            replace_file(self.curve_path, curve_svg(self._plan, self.state.stages, self.par).encode())

    def _round(self, number: int) -> None:
        learner, done = self.state.learner, number / self.rounds
        imitates = number < min(_IMITATION_ROUNDS, self.rounds / 2)
        td_lambda = _FIRST_TD_LAMBDA + (_LAST_TD_LAMBDA - _FIRST_TD_LAMBDA) * done
        margin_boost = max(0.0, 1 - done / _MARGIN_BOOST_SPAN)
        tasks = self._tasks(learner.weights(), 0, ROUND_GAMES // _TASKS_A_ROUND)
        parts = list(self._pool.map(self_play, [(task, imitates, td_lambda, margin_boost) for task in tasks]))
        examples = Examples(
            np.concatenate([part.amounts for part in parts]), np.concatenate([part.targets for part in parts])
        )
        if number == 0:
            learner.fit_scales(examples)
        rate, random = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** done, self._random(number + 1)
        for _ in range(_PASSES):
            learner.fit(examples, rate, random)

    def _evaluate(self) -> Stage:
        """The net becomes the champion, whose weights are written, only if it beats the last one."""
        state, weights = self.state, self.state.learner.weights()
        against_champion = None if state.champion is None else self._match(weights, state.champion, 1)
        promoted = against_champion is None or against_champion > self.par
        stage = Stage(state.rounds * ROUND_GAMES, self._match(weights, None, 2), against_champion, promoted)
        state.stages.append(stage)
        if promoted:
            state.champion = weights
        return stage

    def _match(self, weights: Weights, rivals: Weights | None, purpose: int) -> float:
        seats = RULEBOOKS[self._plan.game].default_players
        deals = max(5, self._plan.games // (_TRAINING_GAMES_A_TEST_GAME * _TASKS_A_ROUND * seats))
        tasks = self._tasks(weights, purpose, deals * seats)
        seconds = TASK_SECONDS + _MOST_SECONDS_A_GAME * deals * seats
        return float(np.mean(list(self._pool.map(match, [(task, rivals) for task in tasks], seconds))))

    def _tasks(self, weights: Weights, purpose: int, games: int) -> list[Task]:
        plan = self._plan
        first = ((plan.seed << 32) + self.state.rounds) * _TASK_NUMBERS + purpose * _TASKS_A_ROUND
        return [Task(plan.game, plan.rules, weights, first + part, games) for part in range(_TASKS_A_ROUND)]

    def _random(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self._plan.seed, number])
