"""A bot for either game: it tries each move in a few random games, and picks the one that does best."""

import random

import karibu


class MyBot:
    def __init__(self, seed=None, iterations=10):
        self.random, self.iterations = random.Random(seed), iterations

    def choose(self, view):
        seeds = [self.random.getrandbits(32) for _ in range(self.iterations)]
        return max(view["legal_moves"], key=lambda move: sum(wins(view, move, seed) for seed in seeds))


def wins(view, move, seed):
    game = karibu.from_view(view, seed)  # The hidden cards are dealt at random.
    game.play(move)
    game.playout(limit=5000)
    return game.result is not None and view["seat"] in game.result.winners
