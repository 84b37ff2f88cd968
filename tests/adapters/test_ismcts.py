import json
import subprocess
import sys

import pytest

import karibu
from karibu.adapters.ismcts import ISMCTS

ENTRANT = "karibu.adapters.ismcts:ISMCTS"


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_it_plays_in_the_arena(game):
    command = [
        "arena",
        game,
        ENTRANT,
        "random",
        "--iterations=4",
        "--games=2",
        "--seed=1",
        "--jobs=1",
        "--json",
    ]
    ran = subprocess.run(
        [sys.executable, "-m", "karibu", *command], capture_output=True, text=True, timeout=300
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    report = json.loads(ran.stdout)
    assert (report["games"], report["forfeits"]) == (2, [])
    assert report["bots"][0]["decisions"] > 20


def test_it_finds_the_sale_that_wins_the_last_turn():
    seller = {"gold": 55, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}
    position = {"game": "jambo", "closer": 1, "actions": 1, "players": [seller, {"gold": 62, "hand": []}]}
    view = karibu.from_position(position, seed=1).view(0)
    assert len(view["legal_moves"]) > 2
    assert {ISMCTS(seed, iterations=60).choose(view) for seed in range(5)} == {"sell tea+tea+tea"}


def test_a_seed_repeats_its_choices():
    view = karibu.new_game("livingstone", seed=1).view(0)
    choices = [[ISMCTS(seed, iterations=10).choose(view) for seed in range(8)] for _ in range(2)]
    assert choices[0] == choices[1]
    assert len(set(choices[0])) > 1


def test_it_answers_however_short_its_time():
    view = karibu.new_game("jambo", seed=1).view(0)
    assert ISMCTS(seconds=1e-9).choose(view) in view["legal_moves"]


@pytest.mark.parametrize("options", [{"seconds": 0}, {"seconds": 1, "iterations": 1}, {"uct_c": "high"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(karibu.InvalidInput, match=next(iter(options))):
        ISMCTS(**options)
