"""A game's editions and their presets. Reads `rules`: a preset's name, or the values that are changed."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.spelling import unknown
from karibu.engine.state import Json, Rules

FIRST_EDITION = 1


class Presets:
    """`standard` is the first edition, and each of `corrections` makes the next from the one before it.

    `others` are the other presets, as changes to any edition's standard.
    `check` returns a full table of values in its plain form, or refuses it. `build` makes its Rules.
    `added` are keys that the first release lacked. A record has them only where they are not standard.
    `optional` lists, for a group such as `cards`, the further names that it may have.
    """

    def __init__(
        self,
        standard: Json,
        others: dict[str, Json],
        check: Callable[[Fields], Json],
        build: Callable[[Json, str | Json], Rules],
        corrections: Sequence[Json] = (),
        added: Sequence[str] = (),
        optional: dict[str, list[str]] | None = None,
    ) -> None:
        self._added = added
        self.optional = optional or {}
        self._check = check
        self._build = build
        self._built = lru_cache(maxsize=64)(self._build_from_text)
        self.names = ("standard", *others)
        self.latest = FIRST_EDITION + len(corrections)
        self._values: dict[int, dict[str, Json]] = {}
        self._presets: dict[int, dict[str, Rules]] = {}
        for edition, correction in enumerate([{}, *corrections], FIRST_EDITION):
            standard = self._changed(standard, correction)
            values = {"standard": standard} | {name: self._changed(standard, others[name]) for name in others}
            self._values[edition] = values
            self._presets[edition] = {name: self._built(json.dumps(values[name]), edition) for name in values}

    def read(self, rules: object, edition: int | None = None) -> Rules:
        """`edition` is that of the file that holds the rules, if there is one.

        With none, a preset's name means the latest edition, and a table means its own, or else the first.
        """
        if rules is None or isinstance(rules, str):
            presets = self._presets[edition or self.latest]
            if rules is not None and rules not in presets:
                raise unknown("unknown-preset", rules, list(self.names))
            return presets[rules or "standard"]
        table = Fields(rules, "rules", None)
        own = self.edition_of(table, edition or FIRST_EDITION)
        if edition not in (None, own):
            raise InvalidInput("two-editions", edition=edition, other=own)
        changes = {key: value for key, value in table.table.items() if key != "edition"}
        return self._built(json.dumps(self._changed(self._values[own]["standard"], changes)), own)

    def of(self, holder: Json, where: str = "position") -> Rules:
        """The rules of a position or of a view, in its own edition."""
        table, rules = Fields(holder, where, None), holder.get("rules")
        if "edition" not in holder and isinstance(rules, dict):
            return self.read(rules)
        return self.read(rules, self.edition_of(table))

    def standalone(self, rules: Rules) -> str | Json:
        """What `read` takes for these rules, away from the position that gave their edition."""
        brief = rules.brief()
        if isinstance(brief, str) and rules.edition == self.latest:
            return brief
        changes = _differences(self._values[rules.edition]["standard"], rules.full())
        return changes if self.latest == FIRST_EDITION else {"edition": rules.edition} | changes

    def edition_of(self, table: Fields, default: int = FIRST_EDITION) -> int:
        edition = table.number("edition", FIRST_EDITION, 1_000_000, default)
        if edition > self.latest:
            raise InvalidInput("newer-edition", edition=edition, latest=self.latest)
        return edition

    def in_full(self) -> list[dict[str, Json]]:
        """For each edition from the first, every value of each preset."""
        return [{name: rules.full() for name, rules in presets.items()} for presets in self._presets.values()]

    def _changed(self, standard: Json, changes: Json) -> Json:
        Fields(changes, "rules", [*standard, "edition"])
        return self._check(Fields(_merged(standard, changes), "rules", None))

    def _build_from_text(self, text: str, edition: int) -> Rules:
        values, presets = json.loads(text), self._values[edition]
        name = next((name for name, preset in presets.items() if preset == values), None)
        rules = self._build(values, name or _differences(presets["standard"], values))
        rules.edition = edition
        rules.implied = [key for key in self._added if values[key] == presets["standard"][key]]
        return rules


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _differences(base: Json, values: Json) -> Json:
    return {
        key: _differences(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in values.items()
        if value != base.get(key)
    }
