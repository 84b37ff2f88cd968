"""A small value net, run in compiled code on a sparse list of features."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

HIDDEN: Final = 96
DEEP: Final = 16

# Both layers are fixed-point, several units to an integer, so that one addition does the work of several.
LANES: Final = 3
LANE_BITS: Final = 20
FIXED_ONE: Final = 1 << 14
DEEP_LANES: Final = 2
DEEP_LANE_BITS: Final = 31
DEEP_FIXED_ONE: Final = 1 << 12
_DEEP_WORDS: Final = DEEP // DEEP_LANES
_LANE_ZERO: Final = 1 << (LANE_BITS - 1)
_WORD_ZERO: Final = _LANE_ZERO + (_LANE_ZERO << LANE_BITS) + (_LANE_ZERO << 2 * LANE_BITS)
_DEEP_LANE_ZERO: Final = 1 << (DEEP_LANE_BITS - 1)
_DEEP_WORD_ZERO: Final = _DEEP_LANE_ZERO + (_DEEP_LANE_ZERO << DEEP_LANE_BITS)
# A firing loses its last bits, to leave room in a lane for its product with a weight.
_DROPPED_BITS: Final = 3
_PRODUCT_ONE: Final = (FIXED_ONE >> _DROPPED_BITS) * DEEP_FIXED_ONE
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
    """Two layers of rectified units. The first layer's last unit is linear, and feeds the output.

    Options differ in few features, so the first layer's sums are kept, and only the changes are added.
    """

    def __init__(
        self, first: list[int], second: list[int], second_bias: list[float], last: list[float]
    ) -> None:
        hidden = len(second) // _DEEP_WORDS + 1
        self._first = vec[i64](first)
        self._second = vec[i64](second)
        self._second_bias = vec[float](second_bias)
        self._last = vec[float](last)
        self._sums = vec[i64]([_WORD_ZERO] * (hidden // LANES))
        self._summed = Features()
        self._changes = vec[i64]([0] * (len(first) // len(self._sums)))
        # The rows of weights to add next, and how many times each.
        self._rows = vec[i64]([0] * (2 * _MOST_FEATURES + hidden))
        self._times = vec[i64]([0] * len(self._rows))

    def value(self, features: Features) -> float:
        """From 0 to 1."""
        self._add_to_first_layer(self._list_changes(features))
        sums = self._sums
        logit = float((sums[len(sums) - 1] >> (LANES - 1) * LANE_BITS) - _LANE_ZERO) / FIXED_ONE
        logit += self._second_layer(self._list_firings())
        return 1.0 / (1.0 + math.exp(-max(logit, -30.0)))

    def _list_changes(self, features: Features) -> i64:
        summed, changes, rows, times = self._summed, self._changes, self._rows, self._times
        old_places, old_amounts, places, amounts = (
            summed.places,
            summed.amounts,
            features.places,
            features.amounts,
        )
        words: i64 = len(self._sums)
        listed: i64 = 0
        for feature in range(summed.size):
            changes[old_places[feature]] -= old_amounts[feature]
        for feature in range(features.size):
            place = places[feature]
            change = changes[place] + amounts[feature]
            changes[place] = 0
            rows[listed], times[listed] = place * words, change
            listed += _is_negative(change | -change)
        for feature in range(summed.size):
            place = old_places[feature]
            change = changes[place]
            changes[place] = 0
            rows[listed], times[listed] = place * words, change
            listed += _is_negative(change | -change)
        for feature in range(features.size):
            old_places[feature], old_amounts[feature] = places[feature], amounts[feature]
        summed.size = features.size
        return listed

    def _add_to_first_layer(self, listed: i64) -> None:
        first, rows, times, sums = self._first, self._rows, self._times, self._sums
        word: i64 = 0
        while word < len(sums):
            # Four sums at a time stay in registers.
            a, b, c, d = sums[word], sums[word + 1], sums[word + 2], sums[word + 3]
            for entry in range(listed):
                at, amount = rows[entry] + word, times[entry]
                a += amount * first[at]
                b += amount * first[at + 1]
                c += amount * first[at + 2]
                d += amount * first[at + 3]
            sums[word], sums[word + 1], sums[word + 2], sums[word + 3] = a, b, c, d
            word += 4

    def _list_firings(self) -> i64:
        rows, times, sums = self._rows, self._times, self._sums
        listed: i64 = 0
        row: i64 = 0
        fires: i64 = 0
        for word in sums:
            for _each in range(i64(LANES)):
                firing = ((word & ((1 << LANE_BITS) - 1)) - _LANE_ZERO) >> _DROPPED_BITS
                word >>= LANE_BITS
                rows[listed], times[listed] = row, firing
                fires = _is_negative(-firing)
                listed += fires
                row += _DEEP_WORDS
        return listed - fires

    def _second_layer(self, listed: i64) -> float:
        second, rows, times = self._second, self._rows, self._times
        logit = 0.0
        word: i64 = 0
        while word < _DEEP_WORDS:
            a: i64 = _DEEP_WORD_ZERO
            b: i64 = _DEEP_WORD_ZERO
            c: i64 = _DEEP_WORD_ZERO
            d: i64 = _DEEP_WORD_ZERO
            for entry in range(listed):
                at, firing = rows[entry] + word, times[entry]
                a += firing * second[at]
                b += firing * second[at + 1]
                c += firing * second[at + 2]
                d += firing * second[at + 3]
            logit += self._output(word, a) + self._output(word + 1, b)
            logit += self._output(word + 2, c) + self._output(word + 3, d)
            word += 4
        return logit

    def _output(self, word: i64, sums: i64) -> float:
        logit = 0.0
        for unit in range(DEEP_LANES * word, DEEP_LANES * (word + 1)):
            deep = float((sums & ((1 << DEEP_LANE_BITS) - 1)) - _DEEP_LANE_ZERO) / _PRODUCT_ONE
            sums >>= DEEP_LANE_BITS
            deep += self._second_bias[unit]
            logit += 0.5 * (deep + math.fabs(deep)) * self._last[unit]
        return logit


def _is_negative(number: i64) -> i64:
    """1 or 0, with no branch for the processor to guess wrong."""
    return (number >> 63) & 1
