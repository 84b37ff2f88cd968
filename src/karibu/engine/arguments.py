"""Checks the numbers that programs pass in."""

import operator
from typing import Any

from karibu.engine.errors import InvalidInput


def bounded(value: Any, name: str, least: int, most: int) -> int:
    """A whole number within a range. NumPy's integers count."""
    try:
        number = operator.index(value)
    except TypeError:
        number = least - 1
    if isinstance(value, bool) or not least <= number <= most:
        code = "not-this-number" if least == most else "not-in-range" if most < 1 << 32 else "not-at-least"
        raise InvalidInput(code, where=name, least=least, most=most)
    return number
