"""Reads a game's `rules`: the name of a preset, or a table of the values that differ from `standard`."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.spelling import unknown
from karibu.engine.state import EDITION, Json, Rules


class Presets:
    """`check` returns a full table of values in its plain form, or refuses it. `build` makes its Rules."""

    def __init__(
        self,
        standard: Json,
        others: dict[str, Json],
        check: Callable[[Fields], Json],
        build: Callable[[Json, str | Json], Rules],
    ) -> None:
        self._standard = standard
        self._changes = {"standard": {}, **others}
        self._check = check
        self._build = build
        self._built = lru_cache(maxsize=64)(self._build_from_text)
        self.names = tuple(self._changes)
        self._presets = {name: self._read_table(changes) for name, changes in self._changes.items()}

    def read(self, rules: object) -> Rules:
        if rules is None:
            return self._presets["standard"]
        if not isinstance(rules, str):
            return self._read_table(rules)
        if rules not in self._presets:
            raise unknown("unknown-preset", rules, list(self.names))
        return self._presets[rules]

    def _read_table(self, changes: object) -> Rules:
        table = Fields(changes, "rules", [*self._standard, "edition"])
        check_edition(table)
        values = self._check(Fields(_merged(self._standard, table.table), "rules", None))
        return self._built(json.dumps(values))

    def _build_from_text(self, text: str) -> Rules:
        values = json.loads(text)
        changes = _differences(self._standard, values)
        name = next((name for name, preset in self._changes.items() if preset == changes), None)
        return self._build(values, name or changes)


def check_edition(table: Fields) -> None:
    edition = table.number("edition", 1, 1_000_000, EDITION)
    if edition > EDITION:
        raise InvalidInput("newer-edition", edition=edition, latest=EDITION)


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _differences(base: Json, values: Json) -> Json:
    return {
        key: _differences(base[key], value) if isinstance(value, dict) else value
        for key, value in values.items()
        if value != base[key]
    }
