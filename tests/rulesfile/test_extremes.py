"""Whatever values a rules file may hold, the ends of their ranges above all, every level can play them."""

import random

import pytest

import karibu
from karibu.bots import LEVELS
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import guide
from karibu.rulesfile.ranges import ranges
from tests.engine.subjects import SUBJECTS

MOVES = 120


def drawn(standard, bounds, dice):
    if isinstance(standard, dict):
        return {key: drawn(value, bounds, dice) for key, value in standard.items()}
    if isinstance(standard, list):
        length = dice.choice([bounds.fewest, bounds.longest, len(standard)])
        return [drawn(0, bounds, dice) for _ in range(length)]
    return dice.choice([bounds.least, bounds.most, dice.randint(bounds.least, bounds.most)])


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.slow
def test_games_under_extreme_values_keep_their_pieces_and_their_records(name):
    rulebook, started = RULEBOOKS[name], 0
    standard, bounds = rulebook.full_rules(None), ranges(name)
    bots = [karibu.bot(level, seed=1, iterations=8) for level in LEVELS]
    for seed in range(24):
        dice = random.Random(seed)
        rules = {key: drawn(standard[key], bounds[key], dice) for key in standard if dice.random() < 0.6}
        players = dice.randint(rulebook.min_players, rulebook.max_players)
        try:
            game = karibu.new_game(name, players, seed, rules)
        except karibu.InvalidInput:
            continue  # Values can be in range and still not fit each other.
        started += 1
        while game.to_move is not None and game.move_count < MOVES:
            game.play(dice.choice(bots).choose(game.view(game.to_move)))
        SUBJECTS[name].check_pieces(game)
        assert guide(game.view(0))
        assert karibu.replay(game.record()).position() == game.position()
    assert started >= 15
