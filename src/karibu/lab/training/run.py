"""A training run: rounds of self-play and study, and a trial at the end of each stage."""

import math
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from karibu.bots.net.weight_file import Weights, packed
from karibu.bots.registry import bots_for
from karibu.files import replace_file
from karibu.games.registry import RULEBOOKS
from karibu.lab.training.checkpoint import Checkpoint, Plan, Stage
from karibu.lab.training.curve import curve_svg
from karibu.lab.training.learner import Examples, Learner
from karibu.lab.training.tasks import Errand, match, self_play

# Runs a function on each tuple of arguments, wherever it likes, and yields the results in order.
Spread: TypeAlias = Callable[[Callable[..., Any], list[tuple[Any, ...]]], Iterator[Any]]

STAGES = 8
ROUND_GAMES = 100
_ERRANDS_A_ROUND = 4
_ERRAND_NUMBERS = 4 * _ERRANDS_A_ROUND
_TAUGHT_ROUNDS = 30
_TRAINING_GAMES_A_TRIAL_GAME = 300
_FIRST_RATE, _LAST_RATE = 0.0012, 0.00006
_PASSES = 2
_GREEN_SHARE = 0.85
# Early on the result of a game teaches more than the net's own later values do.
_FIRST_MEMORY, _LAST_MEMORY = 0.93, 0.75
_SECONDS_BETWEEN_SAVES = 10


class Course:
    """It goes on from the folder's checkpoint, if there is one."""

    def __init__(self, plan: Plan, folder: Path, spread: Spread) -> None:
        self._plan = plan
        self._spread = spread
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
        while state.rounds < self.rounds:
            self._round(state.rounds)
            state.rounds += 1
            stage = None
            if state.rounds * STAGES // self.rounds > (state.rounds - 1) * STAGES // self.rounds:
                stage = self._trial()
            if stage or time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                state.save(self._checkpoint_path)
                saved = time.monotonic()
            yield stage

    def _round(self, number: int) -> None:
        learner, done = self.state.learner, number / self.rounds
        taught = number < min(_TAUGHT_ROUNDS, self.rounds / 2)
        memory = _FIRST_MEMORY + (_LAST_MEMORY - _FIRST_MEMORY) * done
        greenness = max(0.0, 1 - done / _GREEN_SHARE)
        errands = self._errands(learner.weights(), 0, ROUND_GAMES // _ERRANDS_A_ROUND)
        parts = list(self._spread(self_play, [(errand, taught, memory, greenness) for errand in errands]))
        examples = Examples(
            np.concatenate([part.amounts for part in parts]), np.concatenate([part.targets for part in parts])
        )
        if number == 0:
            learner.fit_scales(examples)
        rate, random = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** done, self._random(number + 1)
        for _ in range(_PASSES):
            learner.study(examples, rate, random)

    def _trial(self) -> Stage:
        """The net becomes the champion, whose weights are written, only if it beats the last one."""
        state, weights = self.state, self.state.learner.weights()
        against_champion = None if state.champion is None else self._match(weights, state.champion, 1)
        promoted = against_champion is None or against_champion > self.par
        stage = Stage(state.rounds * ROUND_GAMES, self._match(weights, None, 2), against_champion, promoted)
        state.stages.append(stage)
        if promoted:
            state.champion = weights
            replace_file(self.weights_path, packed(self._plan.game, weights))
        replace_file(self.curve_path, curve_svg(self._plan, state.stages, self.par).encode())
        return stage

    def _match(self, weights: Weights, rivals: Weights | None, purpose: int) -> float:
        seats = RULEBOOKS[self._plan.game].default_players
        deals = max(5, self._plan.games // (_TRAINING_GAMES_A_TRIAL_GAME * _ERRANDS_A_ROUND * seats))
        errands = self._errands(weights, purpose, deals * seats)
        return float(np.mean(list(self._spread(match, [(errand, rivals) for errand in errands]))))

    def _errands(self, weights: Weights, purpose: int, games: int) -> list[Errand]:
        plan = self._plan
        first = ((plan.seed << 32) + self.state.rounds) * _ERRAND_NUMBERS + purpose * _ERRANDS_A_ROUND
        return [
            Errand(plan.game, plan.rules, weights, first + part, games) for part in range(_ERRANDS_A_ROUND)
        ]

    def _random(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self._plan.seed, number])
