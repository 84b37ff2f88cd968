"""Trains a masked PPO agent against `random`, and plays it in the arena. Needs `pip install sb3-contrib`.

python examples/ppo.py jambo
karibu arena jambo examples/ppo.py:Agent random
"""

import argparse
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import FlattenExtractor

from karibu.adapters.gymnasium import SeatEnv
from karibu.adapters.spaces import Spaces

# The net is too small to gain from more.
torch.set_num_threads(1)


class Logarithms(FlattenExtractor):
    """An observation holds plain counts, from flags to gold. This brings them to one scale."""

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        return torch.log1p(observations)


def train(game: str, steps: int, seed: int) -> None:
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(lambda: SeatEnv(game, opponent="random"), n_envs=64, seed=seed),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.995,
        policy_kwargs={"features_extractor_class": Logarithms},
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=5).save(f"ppo-{game}.zip")


@cache
def trained(game: str) -> tuple[Spaces, MaskablePPO]:
    return Spaces(game), MaskablePPO.load(f"ppo-{game}.zip", device="cpu")


class Agent:
    """The trained policy as a bot. Like any bot, it is given only a view."""

    def choose(self, view: dict) -> str:
        spaces, model = trained(view["game"])
        mask = spaces.action_mask(view)
        action, _ = model.predict(spaces.observation(view), action_masks=mask, deterministic=True)
        return spaces.moves[action]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a masked PPO agent, and save it as ppo-GAME.zip.")
    parser.add_argument("game", choices=["jambo", "livingstone"])
    parser.add_argument("--steps", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
