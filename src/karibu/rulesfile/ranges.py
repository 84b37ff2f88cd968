"""Finds each value's range by asking the game's own check, so that no range is written down twice."""

from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.rulebook import Rulebook

_NEVER_ALLOWED = -1


def number_range(rulebook: Rulebook, key: str) -> tuple[int, int]:
    """The least and the most for the numbers under a key."""
    return _bounds_broken_by(rulebook, key, _spoilt(rulebook.full_rules(None)[key]))


def length_range(rulebook: Rulebook, key: str) -> tuple[int, int]:
    """The fewest and the most entries of a list."""
    return _bounds_broken_by(rulebook, key, [])


def _spoilt(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _spoilt(item) for key, item in value.items()}
    return [_NEVER_ALLOWED] * len(value) if isinstance(value, list) else _NEVER_ALLOWED


def _bounds_broken_by(rulebook: Rulebook, key: str, value: Any) -> tuple[int, int]:
    try:
        rulebook.values.read({key: value})
    except InvalidInput as error:
        return error.values["least"], error.values["most"]
    raise LookupError(f"{rulebook.name} sets no bounds for {key}")
