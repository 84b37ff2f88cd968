"""The games that training sends to workers. Each task's result depends on its arguments alone."""

from dataclasses import dataclass

import numpy as np

from karibu.bots.net.kernel import net_of
from karibu.bots.net.selfplay import Samples, play_out
from karibu.bots.net.value_net import Net
from karibu.bots.net.weight_file import Weights
from karibu.bots.policy import Policy
from karibu.bots.registry import GameBots, bots_for
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.state import Json, State
from karibu.games.registry import RULEBOOKS
from karibu.lab.training.learner import Examples

_NOISE = 0.004
_DISCOUNT = 0.001
# The share of the other seats that the net takes too. Left to itself, it learns never to close a Jambo game.
_OWN_SEATS = 0.25
_WEIGHT_SPREAD = 0.15
# The margin says more of a game than the win does, so a new net learns mostly from it.
_FIRST_MARGIN_SHARE = 0.7
# Training's seeds are negative, so that the arena's, which are not, are never trained on.
_SEEDS_A_TASK = 1 << 20


@dataclass(frozen=True)
class Task:
    game: str
    rules: str | Json
    weights: Weights
    number: int
    games: int

    def chance(self, serial: int) -> Chance:
        return Chance(seeded(-1 - self.number * _SEEDS_A_TASK - serial), None)

    def deal(self, players: int, serial: int) -> State:
        rulebook = RULEBOOKS[self.game]
        return rulebook.set_up(rulebook.values.read(self.rules), players, self.chance(serial))


def self_play(task: Task, imitates: bool, td_lambda: float, margin_boost: float) -> Examples:
    """Games at every size of table, the usual one twice as often.

    While it `imitates`, `casual` chooses the moves. `margin_boost` falls from 1 to 0 over the run.
    """
    bots, rulebook = bots_for(task.game), RULEBOOKS[task.game]
    sizes = [*range(rulebook.min_players, rulebook.max_players + 1), rulebook.default_players]
    evaluator = bots.evaluator()
    evaluator.margin_share += margin_boost * (_FIRST_MARGIN_SHARE - evaluator.margin_share)
    samples = Samples(evaluator, net_of(task.weights), td_lambda, _NOISE, _DISCOUNT)
    teacher = bots.policy("casual") if imitates else None
    noise = task.chance(task.games)
    random = np.random.default_rng(task.number)
    varied = [varied_opponent(bots, random) for _ in range(rulebook.max_players)]
    for serial in range(task.games):
        players = sizes[serial % len(sizes)]
        opponents: list[Policy | Net | None] = [
            None if random.random() < _OWN_SEATS else policy for policy in varied[:players]
        ]
        opponents[random.integers(players)] = None
        samples.play(task.deal(players, serial), noise, teacher, opponents)
    return examples_of(samples, bots.width())


def examples_of(samples: Samples, width: int) -> Examples:
    counts, pairs = np.asarray(samples.sizes), np.asarray(samples.pairs)
    amounts = np.zeros((len(counts), width), np.int8)
    amounts[np.repeat(np.arange(len(counts)), counts), pairs[::2]] = pairs[1::2]
    # An option that ends the game has no features: the rules give its value.
    return Examples(amounts[counts > 0], np.asarray(samples.targets, np.float32)[counts > 0])


def varied_opponent(bots: GameBots, random: np.random.Generator) -> Policy:
    """`casual`'s heuristic with every weight varied, so that the net meets many styles."""
    figures = bots.heuristic_weights["casual"]
    return bots.heuristic(
        {name: usual * random.lognormal(0, _WEIGHT_SPREAD) for name, usual in figures.items()}
    )


def match(task: Task, rivals: Weights | None) -> float:
    """The net's share of the wins against another net, or else `casual`, with the seats rotated."""
    bots, players = bots_for(task.game), RULEBOOKS[task.game].default_players
    evaluator, net = bots.evaluator(), net_of(task.weights)
    others = bots.policy("casual") if rivals is None else net_of(rivals)
    ties = task.chance(task.games)
    shares = [
        play_out(evaluator, task.deal(players, serial // players), serial % players, net, others, ties)
        for serial in range(task.games)
    ]
    return sum(shares) / task.games
