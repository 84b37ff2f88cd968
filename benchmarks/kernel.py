"""Times the large net on one position at a time: in C, in NumPy and in ONNX Runtime.

pip install onnx onnxruntime && python -m benchmarks.kernel
"""

import os

os.environ["OMP_NUM_THREADS"] = "1"

import time
from collections.abc import Callable

import numpy as np
import onnx
import onnxruntime

import karibu
from karibu.bots.net._kernel import Kernel
from karibu.bots.net.kernel import NumpyKernel, in_integers, net_of
from karibu.bots.net.weight_file import Weights, shipped
from karibu.bots.registry import bots_for, games_with_bots
from karibu.engine.moves import Moves

GRAPH = """
<ir_version: 9, opset_import: ["" : 18]>
net (float[1, W] inputs) => (float[1] logit) {
    sums = MatMul(inputs, first)
    firings = Relu(sums)
    deep_sums = Gemm(firings, second, second_bias)
    deep = Relu(deep_sums)
    bent = MatMul(deep, last)
    straight = MatMul(sums, linear)
    logit = Add(bent, straight)
}"""


def positions(name: str) -> list[np.ndarray]:
    """The features of every option in a game, in the order in which a bot weighs them."""
    game, bot, options = karibu.new_game(name, seed=1), karibu.bot("casual", seed=1), Moves()
    evaluator, net, found = bots_for(name).evaluator(), net_of(shipped(name)), []
    while game.to_move is not None:
        evaluator.list_options(game._state, options)
        for place in range(options.size):
            evaluator.evaluate(net, game._state, options.at(place))
            found.append(np.array(evaluator.features.pairs)[: 2 * evaluator.features.size])
        game.play(bot.choose(game.view(game.to_move)))
    return [pairs for pairs in found if len(pairs)]


def onnx_session(weights: Weights) -> onnxruntime.InferenceSession:
    model = onnx.parser.parse_model(GRAPH)
    linear = np.eye(weights["first"].shape[1], dtype=np.float32)[-1]
    arrays = weights | {"second": np.pad(weights["second"], ((0, 1), (0, 0))), "linear": linear}
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(array, name) for name, array in arrays.items()
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def microseconds(run: Callable[..., object], inputs: list[tuple[object, ...]]) -> float:
    times = []
    for _ in range(9):
        began = time.process_time()
        for arguments in inputs:
            run(*arguments)
        times.append(time.process_time() - began)
    return 1e6 * min(times) / len(inputs)


def report(name: str) -> None:
    weights, listed = shipped(name), positions(name)
    (layers, one), session = in_integers(weights), onnx_session(weights)
    sparse = [(pairs.tobytes(), len(pairs) // 2) for pairs in listed]
    dense = np.zeros((len(listed), 1, len(weights["first"])), np.float32)
    for row, pairs in zip(dense, listed, strict=True):
        row[0, pairs[::2]] = pairs[1::2]

    def in_floats(places: np.ndarray, amounts: np.ndarray) -> float:
        sums = amounts @ weights["first"][places]
        deep = np.maximum(np.maximum(sums[:-1], 0) @ weights["second"] + weights["second_bias"], 0)
        return deep @ weights["last"] + sums[-1]

    assert abs(session.run(None, {"inputs": dense[0]})[0][0] - Kernel(*layers).logit(*sparse[0]) / one) < 0.02
    runs = {
        "C": (Kernel(*layers).logit, sparse),
        "C, without AVX2": (Kernel(*layers, False).logit, sparse),
        "NumPy, in integers": (NumpyKernel(layers).logit, sparse),
        "NumPy, in floats": (in_floats, [(pairs[::2], pairs[1::2].astype(np.float32)) for pairs in listed]),
        "ONNX Runtime": (session.run, [(None, {"inputs": row}) for row in dense]),
    }
    for way, (run, inputs) in runs.items():
        print(f"{name:12} {way:20} {microseconds(run, inputs):6.2f} µs")


if __name__ == "__main__":
    for game_name in games_with_bots():
        report(game_name)
