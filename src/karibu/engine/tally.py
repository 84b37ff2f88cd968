"""Counts of up to six kinds of piece (wares, stones, dice), a byte each in one integer.

Tallies add and subtract with `+` and `-`, and multiply by a number. No count may pass 127.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Tally: TypeAlias = i64

_ONE_OF_EACH: Final = 0x01_01_01_01_01_01
_GUARD_BITS: Final = 0x80_80_80_80_80_80
_EVERY_OTHER_COUNT: Final = 0x00_FF_00_FF_00_FF


def one(kind: i64) -> Tally:
    single: Tally = 1
    return single << (kind << 3)


def of_each(amount: i64) -> Tally:
    return amount * _ONE_OF_EACH


def count(tally: Tally, kind: i64) -> i64:
    return (tally >> (kind << 3)) & 0xFF


def total(tally: Tally) -> i64:
    pairs = (tally & _EVERY_OTHER_COUNT) + ((tally >> 8) & _EVERY_OTHER_COUNT)
    return (pairs + (pairs >> 16) + (pairs >> 32)) & 0xFFFF


def covers(tally: Tally, wanted: Tally) -> bool:
    """Whether the tally has all that is wanted. A count that falls short borrows its guard bit."""
    return ((tally | _GUARD_BITS) - wanted) & _GUARD_BITS == _GUARD_BITS


def all_of(tally: Tally, kind: i64) -> Tally:
    return count(tally, kind) * one(kind)


def from_kind(tally: Tally, lowest: i64) -> Tally:
    """The part of the tally from one kind upwards."""
    return (tally >> (lowest << 3)) << (lowest << 3)


def lacking(tally: Tally, wanted: Tally) -> Tally:
    """What is wanted beyond the tally. A count that keeps its guard bit masks in its own difference."""
    short = (wanted | _GUARD_BITS) - tally
    kept = short & _GUARD_BITS
    return short & (kept - (kept >> 7))


def nth(tally: Tally, place: i64) -> i64:
    """The kind of the piece at a place, were all pieces laid in a row by kind."""
    kind: i64 = 0
    while place >= count(tally, kind):
        place -= count(tally, kind)
        kind += 1
    return kind


def named(tally: Tally, names: list[str]) -> dict[str, int]:
    """The counts by name, with zeros left out."""
    counts: dict[str, int] = {}
    for kind in range(i64(len(names))):
        if count(tally, kind):
            counts[names[kind]] = count(tally, kind)
    return counts
