"""Spells a parsed file's keys and numbers as the engine does."""

import re
from functools import cache
from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.games.registry import RULEBOOKS


def tidied(value: Any) -> Any:
    """`Start Gold` becomes `start_gold`, and "20" becomes 20. What is not known is left to be refused."""
    if isinstance(value, list):
        return [tidied(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value):
        return int(value)
    if not isinstance(value, dict):
        return value
    table = {}
    for typed, item in value.items():
        if typed.startswith("_"):
            continue
        key = _spellings().get(_letters(typed), typed)
        if key in table:
            raise InvalidInput("rulesfile-twice", key=quoted(key))
        table[key] = tidied(item)
    return table


def _letters(key: str) -> str:
    """A key without its case and separators. A lot's wares may come in any order, and a figure first."""
    bare = re.sub(r"^(\d+)(\D+)$", r"\2\1", re.sub(r"[\s_-]", "", key.lower()))
    return "+".join(sorted(bare.split("+")))


@cache
def _spellings() -> dict[str, str]:
    keys = [key for rulebook in RULEBOOKS.values() for key in _keys_in(rulebook.full_rules(None))]
    keys += [key for book in RULEBOOKS.values() for names in book.values.optional.values() for key in names]
    return {_letters(key): key for key in [*keys, "edition"]}


def _keys_in(value: Any) -> list[str]:
    if not isinstance(value, dict):
        return []
    return [*value, *(key for item in value.values() for key in _keys_in(item))]
