"""What every training run does: rounds of play and fitting, and test matches at the end of each stage."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from karibu.bots.net.weight_file import Weights, packed
from karibu.files import remove_drafts, replace_file
from karibu.games.registry import RULEBOOKS
from karibu.lab.training.checkpoint import Checkpoint, Plan, Stage
from karibu.lab.training.curve import curve_svg
from karibu.lab.training.learner import Examples
from karibu.lab.training.tasks import Task, match
from karibu.workers import Pool
from karibu.workers.pool import TASK_SECONDS

STAGES = 8
TASKS_A_ROUND = 4
_TASK_NUMBERS = 4 * TASKS_A_ROUND
_TRAINING_GAMES_A_TEST_GAME = 300
_SECONDS_BETWEEN_SAVES = 10
_MOST_SECONDS_A_GAME = 60


class StagedRun(ABC):
    """It goes on from its checkpoint, if there is one. Only one run may use a folder at a time."""

    size: str
    round_games: int
    state: Checkpoint

    def __init__(self, plan: Plan, pool: Pool, checkpoint: Path, weights: Path, curve: Path) -> None:
        self._plan = plan
        self._pool = pool
        self._checkpoint_path = checkpoint
        self.weights_path = weights
        self.curve_path = curve
        self.rounds = math.ceil(plan.games / self.round_games)
        self.par = 1 / RULEBOOKS[plan.game].default_players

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

    @abstractmethod
    def _round(self, number: int) -> None:
        """Play a round's games, and learn from them."""

    def _write_results(self) -> None:
        if self.state.champion is not None:
            replace_file(self.weights_path, packed(self._plan.game, self.state.champion))
            replace_file(self.curve_path, curve_svg(self._plan, self.state.stages, self.par).encode())

    def _evaluate(self) -> Stage:
        """The net becomes the champion, whose weights are written, only if it beats the last one."""
        state, weights = self.state, self.state.learner.weights()
        against_champion = None if state.champion is None else self._match(weights, state.champion, 1)
        promoted = against_champion is None or against_champion > self.par
        games = state.rounds * self.round_games
        stage = Stage(games, self._match(weights, None, 2), against_champion, promoted)
        state.stages.append(stage)
        if promoted:
            state.champion = weights
        return stage

    def _match(self, weights: Weights, rivals: Weights | None, purpose: int) -> float:
        seats = RULEBOOKS[self._plan.game].default_players
        deals = max(5, self._plan.games // (_TRAINING_GAMES_A_TEST_GAME * TASKS_A_ROUND * seats))
        tasks = self._tasks(weights, self.state.rounds, purpose, deals * seats)
        seconds = TASK_SECONDS + _MOST_SECONDS_A_GAME * deals * seats
        return float(np.mean(list(self._pool.map(match, [(task, rivals) for task in tasks], seconds))))

    def _tasks(self, weights: Weights, number: int, purpose: int, games: int) -> list[Task]:
        plan = self._plan
        first = ((plan.seed << 32) + number) * _TASK_NUMBERS + purpose * TASKS_A_ROUND
        return [Task(plan.game, plan.rules, weights, first + part, games) for part in range(TASKS_A_ROUND)]

    def _random(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self._plan.seed, number])


def joined(parts: list[Examples]) -> Examples:
    return Examples(
        np.concatenate([part.amounts for part in parts]), np.concatenate([part.targets for part in parts])
    )
