"""A small value net, run in compiled code on a sparse list of features."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

HIDDEN: Final = 96
DEEP: Final = 16

# The first layer is fixed-point, three units to an integer, so that one addition does the work of three.
LANES: Final = 3
LANE_BITS: Final = 20
FIXED_ONE: Final = 1 << 14
_WORDS: Final = HIDDEN // LANES
_LANE_ZERO: Final = 1 << (LANE_BITS - 1)
_WORD_ZERO: Final = _LANE_ZERO + (_LANE_ZERO << LANE_BITS) + (_LANE_ZERO << 2 * LANE_BITS)
_MOST_FEATURES: Final = 256
_LARGEST_AMOUNT: Final = 127


@final
class Features:
    """What a net is told of a position. Each call takes the next places in the net's input."""

    def __init__(self) -> None:
        self.places = vec[i64]([0] * _MOST_FEATURES)
        self.amounts = vec[i64]([0] * _MOST_FEATURES)
        self.size: i64 = 0
        self.width: i64 = 0

    def clear(self) -> None:
        self.size = 0
        self.width = 0

    def amount(self, amount: i64) -> None:
        if amount:
            self._put(self.width, max(-_LARGEST_AMOUNT, min(amount, _LARGEST_AMOUNT)))
        self.width += 1

    def flag(self, raised: bool) -> None:
        self.amount(1 if raised else 0)

    def level(self, value: i64, least: i64, most: i64) -> None:
        """One place for each value; those beyond the ends share the ends' places."""
        self._put(self.width + max(least, min(value, most)) - least, 1)
        self.width += most - least + 1

    def skip(self, places: i64) -> None:
        self.width += places

    def amount_at(self, offset: i64, amount: i64) -> None:
        """Fill one of the places that the next `skip` passes."""
        self._put(self.width + offset, amount)

    def _put(self, place: i64, amount: i64) -> None:
        self.places[self.size] = place
        self.amounts[self.size] = amount
        self.size += 1


@final
class Net:
    """Two layers of rectified units. The first layer's last unit is linear, and feeds the output."""

    def __init__(
        self, first: list[int], second: list[float], second_bias: list[float], last: list[float]
    ) -> None:
        self._first = vec[i64](first)
        self._second = vec[float](second)
        self._second_bias = vec[float](second_bias)
        self._last = vec[float](last)
        self._words = vec[i64]([0] * _WORDS)
        self._deep = vec[float]([0.0] * DEEP)

    def value(self, features: Features) -> float:
        """From 0 to 1."""
        self._sum_first_layer(features)
        words, deep, second = self._words, self._deep, self._second
        for unit in range(i64(DEEP)):
            deep[unit] = self._second_bias[unit]
        row: i64 = 0
        fixed: i64 = 0
        for place in range(i64(_WORDS)):
            word = words[place]
            for _each in range(i64(LANES)):
                fixed = (word & ((1 << LANE_BITS) - 1)) - _LANE_ZERO
                word >>= LANE_BITS
                if fixed > 0 and row < len(second):
                    firing = float(fixed) / FIXED_ONE
                    for unit in range(i64(DEEP)):
                        deep[unit] += firing * second[row + unit]
                row += DEEP
        logit = float(fixed) / FIXED_ONE
        for unit in range(i64(DEEP)):
            if deep[unit] > 0.0:
                logit += deep[unit] * self._last[unit]
        return 1.0 / (1.0 + math.exp(-max(logit, -30.0)))

    def _sum_first_layer(self, features: Features) -> None:
        first, places, amounts, words = self._first, features.places, features.amounts, self._words
        word: i64 = 0
        while word < _WORDS:
            # Four sums at a time stay in registers.
            a: i64 = _WORD_ZERO
            b: i64 = _WORD_ZERO
            c: i64 = _WORD_ZERO
            d: i64 = _WORD_ZERO
            for feature in range(features.size):
                at, amount = places[feature] * _WORDS + word, amounts[feature]
                a += amount * first[at]
                b += amount * first[at + 1]
                c += amount * first[at + 2]
                d += amount * first[at + 3]
            words[word] = a
            words[word + 1] = b
            words[word + 2] = c
            words[word + 3] = d
            word += 4
