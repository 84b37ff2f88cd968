"""Finds each value's range by asking the game's own check, so that no range is written down twice."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named

_NEVER_ALLOWED = -1


@dataclass(frozen=True)
class Range:
    """The bounds of every number under a key and, if it is a list, of its length."""

    least: int
    most: int
    fewest: int | None = None
    longest: int | None = None


def ranges(game: str) -> dict[str, Range]:
    """The range for each key of a game's rules table."""
    rulebook = rulebook_named(game)
    return {key: _range(rulebook, key, value) for key, value in rulebook.full_rules(None).items()}


@cache
def additions(game: str) -> dict[str, dict[str, Json]]:
    """For each group, the names that may be added to it, and all that one of them adds to the rules table."""
    values = rulebook_named(game).values
    return {
        group: {name: _changes(values.read({group: {name: 1}}).brief()) for name in names}
        for group, names in values.optional.items()
    }


def _changes(brief: str | Json) -> Json:
    return {} if isinstance(brief, str) else brief


def _range(rulebook: Rulebook, key: str, standard: Any) -> Range:
    lengths = _bounds_broken_by(rulebook, key, []) if isinstance(standard, list) else (None, None)
    return Range(*_bounds_broken_by(rulebook, key, _spoilt(standard)), *lengths)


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
