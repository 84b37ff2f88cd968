"""What a net is told of a position, and the value that it answers with."""

import math
from collections.abc import Callable
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i16, i64

_MOST_FEATURES: Final = 384
_LARGEST_AMOUNT: Final = 127


@final
class Features:
    """What a net is told of a position. Each call takes the next places in the net's input."""

    def __init__(self) -> None:
        # A place and its amount, for each feature that is not 0.
        self.pairs = vec[i16]([0] * (2 * _MOST_FEATURES))
        self.buffer: object = memoryview(cast(Any, self.pairs))
        self.size: i64 = 0
        self.width: i64 = 0

    def clear(self) -> None:
        self.size = 0
        self.width = 0

    def amount(self, amount: i64) -> None:
        if amount:
            self._put(self.width, max(-_LARGEST_AMOUNT, min(amount, _LARGEST_AMOUNT)))
        self.width += 1

    def about(self, amount: float) -> None:
        """Rounded to a whole amount."""
        self.amount(i64(math.floor(0.5 + max(-128.0, min(amount, 128.0)))))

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
        self.pairs[2 * self.size] = i16(place)
        self.pairs[2 * self.size + 1] = i16(amount)
        self.size += 1


@final
class Net:
    """`logit` is a kernel, whose answer is in units of 1 / `one`. A `large` net reads further features."""

    def __init__(self, logit: Callable[[object, int], int], one: int, large: bool) -> None:
        self._logit = logit
        self._unit = 1.0 / one
        self.large = large

    def value(self, features: Features) -> float:
        """From 0 to 1."""
        logit = self._unit * float(self._logit(features.buffer, features.size))
        return 1.0 / (1.0 + math.exp(-max(logit, -30.0)))
