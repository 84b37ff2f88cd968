"""Every level plays legal moves from a view alone, and the same ones again from the same seed."""

import hashlib
import json
import pickle

import pytest

import karibu
from karibu.bots import LEVELS

TABLES = [("jambo", 2), *(("livingstone", players) for players in range(2, 6))]
ODD_RULES = {
    "jambo": {
        "start_gold": 4,
        "goal_gold": 30,
        "actions": 3,
        "supply": 3,
        "cards": {"ape": 5, "supplies": 0, "fruit+salt+silk": 9},
        "amounts": {"dancer-wares": 2, "carrier-wares": 3, "cheetah-gold": 9},
    },
    "livingstone": {
        "tent_prices": [9, 0, 9],
        "tents": 1,
        "stones": {"rubble": 0, "clear": 0, "blue": 1},
        "cards": {"coins-12": 5, "points-1": 5},
    },
}


def played(level, name, players, seed, rules="standard"):
    game = karibu.new_game(name, players=players, seed=seed, rules=rules)
    bot = karibu.bot(level, seed=seed, iterations=4)
    while game.to_move is not None and game.move_count < 20_000:
        game.play(bot.choose(json.loads(json.dumps(game.view(game.to_move)))))
    return game


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_seed_gives_the_same_whole_game(level, name, players):
    game = played(level, name, players, seed=3)
    assert game.result is not None
    assert played(level, name, players, seed=3).record() == game.record()


@pytest.mark.parametrize(
    ("level", "name", "digest"),
    [
        ("novice", "jambo", "854ea450b91d"),
        ("novice", "livingstone", "d167959dd009"),
        ("casual", "jambo", "c49110d0c22e"),
        ("casual", "livingstone", "aade271d71ed"),
    ],
)
def test_the_rules_of_thumb_make_the_moves_that_version_0_1_made(level, name, digest):
    game, bot = karibu.new_game(name, seed=3), karibu.bot(level, seed=3)
    for _ in range(60):
        game.play(bot.choose(game.view(game.to_move)))
    assert hashlib.sha256(repr(game.history()).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ODD_RULES)
def test_a_pickled_bot_goes_on_as_the_original_does(level, name):
    game, bot = karibu.new_game(name, seed=2), karibu.bot(level, seed=2, iterations=4)
    for _ in range(8):
        view, copy = game.view(game.to_move), pickle.loads(pickle.dumps(bot))
        game.play(move := bot.choose(view))
        assert copy.choose(view) == move
        assert pickle.dumps(copy) == pickle.dumps(bot)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ODD_RULES)
def test_changed_rules_are_played_to_the_end(level, name):
    assert played(level, name, None, seed=1, rules=ODD_RULES[name]).result is not None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_whatever_random_play_leads_to_gets_a_legal_answer(level, name, players):
    game, bot = karibu.new_game(name, players=players, seed=5), karibu.bot(level, seed=5, iterations=6)
    while game.to_move is not None and game.move_count < 600:
        view = game.view(game.to_move)
        assert bot.choose(view) in view["legal_moves"]
        game.playout(limit=1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_with_no_decision_is_refused(level):
    with pytest.raises(karibu.InvalidInput, match="no legal move"):
        karibu.bot(level).choose(karibu.new_game("jambo").view(1))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "expert"}, "no bot “expert”. The levels are: random, gentle"),
        ({"level": "casual", "seconds": 0}, "above 0"),
        ({"level": "casual", "seconds": float("nan")}, "above 0"),
        ({"level": "casual", "iterations": 0}, "iterations must be"),
        ({"level": "casual", "seconds": 1, "iterations": 1}, "not both"),
        ({"level": "casual", "seed": "one"}, "seed must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        karibu.bot(**arguments)
