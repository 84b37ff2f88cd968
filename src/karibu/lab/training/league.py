"""The games that the large net learns from: against itself, its past selves and rules of thumb."""

from random import Random

import numpy as np

from karibu.bots.net.kernel import net_of
from karibu.bots.net.selfplay import Samples
from karibu.bots.net.value_net import Net
from karibu.bots.net.weight_file import Weights
from karibu.bots.policy import Policy
from karibu.bots.registry import bots_for
from karibu.engine.errors import InvalidInput
from karibu.games.registry import RULEBOOKS
from karibu.lab.training.learner import Examples
from karibu.lab.training.tasks import Task, examples_of, varied_opponent

_NOISE = 0.003
_DISCOUNT = 0.0005
_GAMES_A_TABLE = 5
_AGAINST_THE_PAST = 0.15
# A game against rules of thumb teaches one seat, where self-play teaches all, so larger tables have more.
_AGAINST_HEURISTICS_A_PLAYER = 0.1


def league_play(task: Task, past: Weights, td_lambda: float, exploits: bool) -> Examples:
    """A net that `exploits` plays only against `past`, and only under the task's own rules."""
    bots, rulebook, random = bots_for(task.game), RULEBOOKS[task.game], Random(task.number)
    samples = Samples(bots.evaluator(), net_of(task.weights), td_lambda, _NOISE, _DISCOUNT)
    usual, past_net, noise = rulebook.values.read(task.rules), net_of(past), task.chance(task.games)
    spread = np.random.default_rng(task.number)
    rules, players = usual, rulebook.default_players
    for serial in range(task.games):
        if bots.varied_table and not exploits and serial % _GAMES_A_TABLE == 0:
            values, players = bots.varied_table(usual.full(), random)
            try:
                rules = rulebook.values.read(values, usual.edition)
            except InvalidInput:  # Values near the ends of their ranges were varied past them.
                rules = usual
        state = rulebook.set_up(rules, players, task.chance(serial))
        if bots.vary_start and not exploits:
            bots.vary_start(state, random)
        lot = random.random()
        partners: list[Policy | Net | None] = [None] * players
        if exploits or lot < _AGAINST_THE_PAST:
            partners = [past_net] * players
        elif lot < _AGAINST_THE_PAST + _AGAINST_HEURISTICS_A_PLAYER * players:
            partners = [varied_opponent(bots, spread) for _ in range(players)]
        partners[random.randrange(players)] = None
        samples.play(state, noise, None, partners)
    return examples_of(samples, bots.width(large=True))
