"""What the state of every game has."""

import json
from typing import Any, Final, TypeAlias

from mypy_extensions import i64, mypyc_attr

from karibu.engine.chance import Chance

Json: TypeAlias = dict[str, Any]
# An event's code, its seat, and three values whose meaning the game's table of events gives.
Note: TypeAlias = tuple[str, int, int, int, int]

NOBODY: Final = -1
# An audience has a bit for each seat that may know a secret.
EVERYONE: Final = -1


def alone(seat: i64) -> i64:
    """The audience of one seat."""
    single: i64 = 1
    return single << seat


class Rules:
    """A game's values. Each game's subclass holds them in the form that its rules read."""

    def __init__(self, values: Json, brief: str | Json) -> None:
        self.edition = 1
        # The keys that a record need not write.
        self.implied: list[str] = []
        self._values = json.dumps(values)
        self._preset = brief if isinstance(brief, str) else None
        self._changes = json.dumps(brief)

    def full(self) -> Json:
        values: Json = json.loads(self._values)
        return values

    def brief(self) -> str | Json:
        """A preset's name, or the values that differ from `standard`, in the rules' own edition."""
        if self._preset is not None:
            return self._preset
        changes: Json = json.loads(self._changes)
        return changes


@mypyc_attr(acyclic=True)
class State:
    """A game at one decision. `notes` is a list only while events are being derived."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.to_move: i64 = 0
        self.notes: list[Note] | None = None

    def copy(self, chance: Chance) -> "State":
        raise NotImplementedError

    def note(self, code: str, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        if self.notes is not None:
            self._write_note(code, seat, first, second, third)

    def _write_note(self, code: str, seat: i64, first: i64, second: i64, third: i64) -> None:
        assert self.notes is not None
        self.notes.append((code, int(seat), int(first), int(second), int(third)))
