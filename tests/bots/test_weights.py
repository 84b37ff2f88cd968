"""The files that hold a net, and the compiled net that runs them."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import karibu
from karibu.bots.net.weight_file import net_of, read
from karibu.bots.registry import REPERTOIRES
from karibu.engine.moves import Moves

SHIPPED = Path(karibu.__file__).parent / "bots" / "weights"
# Weights of version 1, which every later release must still play.
SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", REPERTOIRES)
def test_weights_of_version_1_play(name):
    view = karibu.new_game(name, seed=1).view(0)
    assert karibu.bot("strong", weights=SAMPLES / f"{name}-1.npz").choose(view) in view["legal_moves"]


@pytest.mark.parametrize("name", REPERTOIRES)
def test_the_compiled_net_agrees_with_plain_arithmetic(name):
    weights = read(SHIPPED / f"{name}.npz")[1]
    judge, net, options = REPERTOIRES[name].judge(), net_of(weights), Moves()
    for seed in range(40):
        game = karibu.new_game(name, seed=seed)
        game.playout(limit=3 * seed)
        judge.list_options(game._state, options)
        value, features = judge.weigh(net, game._state, options.at(0)), judge.features
        assert features.width == len(weights["first"])
        sums = (
            np.asarray(features.amounts[: features.size]) @ weights["first"][features.places[: features.size]]
        )
        deep = np.maximum(np.maximum(sums[:-1], 0) @ weights["second"] + weights["second_bias"], 0)
        assert value == pytest.approx(1 / (1 + np.exp(-(deep @ weights["last"] + sums[-1]))), abs=0.003)


def altered(path, **changes):
    with np.load(SHIPPED / "jambo.npz") as file:
        np.savez(path, **dict(file) | changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: None, "cannot be read: No such file"),
        (lambda path: path.write_bytes(pickle.dumps({})), "not a file of Karibu"),
        (lambda path: path.write_bytes((SHIPPED / "jambo.npz").read_bytes()[:5000]), "not a file of Karibu"),
        (lambda path: altered(path, version=2), "has version 2"),
        (lambda path: altered(path, last=np.array([{}])), "not a file of Karibu"),
        (lambda path: altered(path, last=np.zeros(3)), "not a file of Karibu"),
        (lambda path: altered(path, last=np.full(16, np.nan)), "not a file of Karibu"),
        (lambda path: altered(path, last=np.zeros(3_000_000)), "more than 20 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    spoil(tmp_path / "net.npz")
    with pytest.raises(karibu.InvalidInput, match=cause):
        karibu.bot("master", weights=tmp_path / "net.npz")
