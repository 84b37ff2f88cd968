"""The kernels agree with each other exactly, and with the net's plain arithmetic closely."""

from pathlib import Path

import numpy as np
import pytest

import karibu
from karibu import _compiled
from karibu.bots.net.kernel import NumpyKernel, in_integers, net_of
from karibu.bots.net.weight_file import read, shapes, shipped
from karibu.bots.registry import bots_for
from karibu.engine.moves import Moves

SAMPLES = Path(__file__).parent / "samples"
needs_c = pytest.mark.skipif(not _compiled.is_running(), reason="The C kernel is built with the engines.")


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
@pytest.mark.parametrize("released", [True, False])
def test_a_value_agrees_with_plain_arithmetic(name, released):
    weights = read(SAMPLES / f"{name}-1.npz")[1] if released else shipped(name)
    evaluator, net, options = bots_for(name).evaluator(), net_of(weights), Moves()
    for seed in range(40):
        game = karibu.new_game(name, seed=seed)
        game.playout(limit=3 * seed)
        evaluator.list_options(game._state, options)
        value, features = evaluator.evaluate(net, game._state, options.at(0)), evaluator.features
        assert features.width == len(weights["first"])
        places, amounts = np.asarray(features.pairs)[: 2 * features.size].reshape(-1, 2).T
        sums = amounts @ weights["first"][places]
        deep = np.maximum(np.maximum(sums[:-1], 0) @ weights["second"] + weights["second_bias"], 0)
        assert value == pytest.approx(1 / (1 + np.exp(-(deep @ weights["last"] + sums[-1]))), abs=0.003)


@needs_c
@pytest.mark.parametrize("may_use_avx2", [True, False])
@pytest.mark.parametrize("large", [True, False])
@pytest.mark.parametrize("largest_weight", [0.05, 31.999])
def test_c_and_numpy_give_the_same_integers_even_where_sums_overflow(may_use_avx2, large, largest_weight):
    from karibu.bots.net._kernel import Kernel

    random = np.random.default_rng(1)
    weights = {
        name: random.uniform(-1, 1, shape) * largest_weight for name, shape in shapes(600, large).items()
    }
    layers, _ = in_integers(weights)
    fast, plain = Kernel(*layers, may_use_avx2), NumpyKernel(layers)
    for size in [0, 1, 384, 384, *random.integers(0, 385, 100).tolist()]:
        places, amounts = random.permutation(600)[:size], random.integers(-127, 128, size)
        pairs = np.stack([places, amounts], axis=1).astype(np.int16).tobytes()
        assert fast.logit(pairs, size) == plain.logit(pairs, size)


@needs_c
@pytest.mark.parametrize(("pairs", "size"), [([600, 1], 1), ([-1, 1], 1), ([0, 1], 2), ([0, 1] * 385, 385)])
def test_c_reads_nothing_outside_its_arrays(pairs, size):
    from karibu.bots.net._kernel import Kernel

    kernel = Kernel(*in_integers({name: np.zeros(shape) for name, shape in shapes(600).items()})[0])
    with pytest.raises(ValueError, match="do not fit"):
        kernel.logit(np.array(pairs, np.int16).tobytes(), size)
