"""Steps a second of Karibu's environments, beside PettingZoo's texas_holdem_v4 in the same run.

Needs `pip install rlcard pygame-ce`. Exits with 1 if a PettingZoo environment misses three times its speed.
"""

import random
import sys
import time
from collections.abc import Callable

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic.rlcard_envs import texas_holdem

from karibu import _compiled
from karibu.adapters.gymnasium import SeatEnv, SeatVectorEnv
from karibu.adapters.pettingzoo import env
from karibu.games.registry import RULEBOOKS

TARGET = 3
ROUNDS = 5
SECONDS_A_ROUND = 0.25
BATCH = 256
PEER = "texas_holdem_v4"

# Does some steps, and says how many.
Job = Callable[[], int]


def in_turns(table: AECEnv) -> Job:
    """PettingZoo's usual loop, with its resets. The steps that retire an agent are not counted."""
    choice = random.Random(0).choice
    table.reset(seed=0)

    def one_game() -> int:
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(int(choice(seen["action_mask"].nonzero()[0])))
                steps += 1
        return steps

    return one_game


def alone(seat: SeatEnv) -> Job:
    choice = random.Random(0).choice
    seat.reset(seed=0)

    def one_game() -> int:
        steps, ended, info = 0, False, seat.reset()[1]
        while not ended:
            _, _, terminated, truncated, info = seat.step(int(choice(info["action_mask"].nonzero()[0])))
            steps, ended = steps + 1, terminated or truncated
        return steps

    return one_game


def batched(batch: SeatVectorEnv) -> Job:
    dice, infos = np.random.default_rng(0), batch.reset(seed=0)[1]

    def one_step() -> int:
        nonlocal infos
        masks = infos["action_mask"].view(bool)
        legal = np.flatnonzero(masks)
        starts = np.searchsorted(legal, np.arange(BATCH + 1) * masks.shape[1])
        picks = legal[dice.integers(starts[:-1], starts[1:])]
        _, _, terminations, truncations, infos = batch.step(picks % masks.shape[1])
        # Each game that ends spends a step on starting anew.
        return BATCH - np.count_nonzero(terminations | truncations)

    return one_step


def rate(job: Job) -> float:
    start, steps = time.perf_counter(), 0
    while (spent := time.perf_counter() - start) < SECONDS_A_ROUND:
        steps += job()
    return steps / spent


def main() -> int:
    jobs = {PEER: in_turns(texas_holdem.env()), f"{PEER}, unwrapped": in_turns(texas_holdem.raw_env())}
    for game in RULEBOOKS:
        jobs[f"{game}, PettingZoo"] = in_turns(env(game))
        jobs[f"{game}, Gymnasium"] = alone(SeatEnv(game))
        jobs[f"{game}, batch of {BATCH}"] = batched(SeatVectorEnv(game, BATCH))
    best = dict.fromkeys(jobs, 0.0)
    for name in list(jobs) * ROUNDS:
        best[name] = max(best[name], rate(jobs[name]))
    print("compiled" if _compiled.is_running() else "not compiled")
    for name, steps in best.items():
        print(f"{name:28} {steps:9,.0f} steps a second {steps / best[PEER]:6.1f} times")
    return int(any(best[f"{game}, PettingZoo"] < TARGET * best[PEER] for game in RULEBOOKS))


if __name__ == "__main__":
    sys.exit(main())
