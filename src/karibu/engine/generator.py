"""Random 32-bit words: from a seed, the same on every platform, or from the operating system."""

import hashlib
import operator
import os
from typing import Any, Final, TypeAlias

from mypy_extensions import i64

from karibu.engine.errors import InvalidInput

# The whole state of a multiply-with-carry generator: the carry, above the last word.
Generator: TypeAlias = i64

UNSEEDED: Final = 0
_WORD: Final = 0xFFFF_FFFF
# Below 2**31, so that no product overflows.
# 2**32 times it, less one, is a safe prime: the period is about 2**62.
_MULTIPLIER: Final = 2083801278

_unpredictable_words: Final[list[int]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unpredictable_words.clear)


def seeded(seed: Any) -> Generator:
    """The generator for any whole number, or UNSEEDED for None."""
    if seed is None:
        return UNSEEDED
    try:
        digits = hex(operator.index(seed))
    except TypeError:
        raise InvalidInput("bad-seed") from None
    return _started(hashlib.blake2s(digits.encode()).digest())


def freshly_seeded() -> Generator:
    return _started(os.urandom(8))


def derived(generator: Generator, number: i64) -> Generator:
    """One of a generator's many offspring."""
    for _ in range(3):
        generator = advanced(((generator ^ number * 0x9E37_79B1) & ((1 << 61) - 1)) | 1)
        generator ^= generator >> 29
    return (generator & ((1 << 61) - 1)) + 1


def advanced(generator: Generator) -> Generator:
    return (generator & _WORD) * _MULTIPLIER + (generator >> 32)


def word_of(generator: Generator) -> i64:
    return (generator ^ (generator >> 32)) & _WORD


def unpredictable_word() -> i64:
    while True:
        try:
            return _unpredictable_words.pop()
        except IndexError:
            _unpredictable_words.extend(memoryview(os.urandom(4096)).cast("I").tolist())


def _started(noise: bytes) -> Generator:
    # Any state from 1 to 2**61 lies on a full cycle.
    return (int.from_bytes(noise[:8], "little") >> 3) + 1
