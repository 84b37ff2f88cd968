"""Turns a net's weights into integers, and runs them: in C if Karibu is compiled, and otherwise in NumPy.

A net has two layers of rectified units. The first layer's last unit is linear, and feeds the output.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from karibu import _compiled
from karibu.bots.net.value_net import Net
from karibu.bots.net.weight_file import Floats, Weights, is_large

# How many binary places each kind of number has. A layer with large weights gets fewer.
_FIRING_BITS = 10
_MOST_FIRST_BITS = 14
_MOST_SECOND_BITS = 12
_LAST_BITS = 12
_CACHE_LINE = 64
_LARGEST = np.iinfo(np.int16).max


class Layers(NamedTuple):
    first: NDArray[np.int16]
    bias: NDArray[np.int32]
    second: NDArray[np.int16]
    second_bias: NDArray[np.int32]
    last: NDArray[np.int32]
    shift: int
    linear_weight: int


class NumpyKernel:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        # Doubles hold these sums exactly, and NumPy multiplies them faster than integers.
        self._first = layers.first.astype(np.float64)
        self._second = layers.second.astype(np.float64)
        self._last = layers.last.astype(np.int64)

    def logit(self, pairs: Any, size: int) -> int:
        layers, features = self._layers, np.frombuffer(pairs, np.int16, 2 * size)
        sums = _wrapped(features[1::2] @ self._first[features[::2]] + layers.bias)
        firings = np.minimum(np.maximum(sums, 0) >> layers.shift, _LARGEST)
        deep = np.maximum(_wrapped(self._second @ firings + layers.second_bias), 0)
        return int(deep @ self._last) + int(sums[-1]) * layers.linear_weight


def net_of(weights: Weights) -> Net:
    layers, one = in_integers(weights)
    if not _compiled.is_running():
        return Net(NumpyKernel(layers).logit, one, is_large(weights))
    from karibu.bots.net._kernel import Kernel

    return Net(Kernel(*layers).logit, one, is_large(weights))


def in_integers(weights: Weights) -> tuple[Layers, int]:
    """The layers, and the output that stands for a logit of 1."""
    first = weights["first"].copy()
    bias, first[0] = first[0].copy(), 0  # The first feature is always 1.
    second = np.pad(weights["second"], ((0, 1), (0, 0))).T
    first_bits, second_bits = _bits(first, _MOST_FIRST_BITS), _bits(second, _MOST_SECOND_BITS)
    output_bits = _FIRING_BITS + second_bits + _LAST_BITS
    layers = Layers(
        _fixed(first, first_bits, np.int16),
        _fixed(bias, first_bits, np.int32),
        _fixed(second, second_bits, np.int16),
        _fixed(weights["second_bias"], _FIRING_BITS + second_bits, np.int32),
        _fixed(weights["last"], _LAST_BITS, np.int32),
        first_bits - _FIRING_BITS,
        1 << (output_bits - first_bits),
    )
    return layers, 1 << output_bits


def _bits(layer: Floats, most: int) -> int:
    largest = float(np.abs(layer).max())
    return next(
        (bits for bits in range(most, _FIRING_BITS, -1) if largest * 2**bits < _LARGEST), _FIRING_BITS
    )


def _fixed(layer: Floats, bits: int, kind: type[np.signedinteger]) -> NDArray[Any]:
    limit = np.iinfo(kind).max
    size = layer.size * np.dtype(kind).itemsize
    # A row that starts on a cache line is read in fewer steps.
    space = np.empty(size + _CACHE_LINE, np.uint8)
    fixed = space[-space.ctypes.data % _CACHE_LINE :][:size].view(kind).reshape(layer.shape)
    fixed[:] = np.rint(layer.astype(np.float64) * 2**bits).clip(-limit, limit)
    return fixed


def _wrapped(sums: NDArray[Any]) -> NDArray[np.int32]:
    return sums.astype(np.int64).astype(np.int32)
