"""Reads the JSON-like tables that people write, and says exactly what is wrong with a bad one."""

from typing import Any, Final, final

from mypy_extensions import i64

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import unknown
from karibu.engine.tally import Tally, one

LONGEST_LIST: Final = 1000
# Of gold, coins or points. A game that starts at the limit goes past it, but never gains as much again.
MOST_MONEY_AT_START: Final = 100_000
MOST_MONEY: Final = 2 * MOST_MONEY_AT_START
_MOST_OF_A_PIECE: Final = 99
# Every game's position has these. The last two follow from the rest, and are not read.
POSITION_KEYS: Final = [
    *("game", "edition", "rules", "over", "active", "players", "deck", "discard", "known"),
    *("to_move", "result"),
]


@final
class Names:
    """The names of one sort of thing, such as cards, each with its number."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self._numbers = {name: number for number, name in enumerate(names)}

    def number(self, name: object, where: str) -> int:
        if not isinstance(name, str):
            raise InvalidInput("not-a-name", where=where)
        number = self._numbers.get(name)
        if number is None:
            raise unknown("unknown-name", name, self.names, where)
        return number


@final
class Fields:
    """One table. `where` is its path in the whole, such as `players.0`."""

    def __init__(self, table: object, where: str, keys: list[str] | None) -> None:
        """`keys` are all that the table may have; None lets it have any."""
        if not isinstance(table, dict):
            raise InvalidInput("not-a-table", where=where)
        self.table: dict[Any, Any] = table
        self.where = where
        if keys is not None:
            for key in table:
                if not isinstance(key, str):
                    raise InvalidInput("not-a-name", where=where)
                if key not in keys and not key.startswith("_"):
                    raise unknown("unknown-key", key, keys, where)

    def path(self, key: str) -> str:
        return f"{self.where}.{key}"

    def has(self, key: str) -> bool:
        return self.table.get(key) is not None

    def picked(self, keys: tuple[str, ...]) -> dict[str, Any]:
        return {key: self.table[key] for key in keys if key in self.table}

    def needed(self, key: str) -> object:
        if not self.has(key):
            raise InvalidInput("missing-key", where=self.where, key=key)
        return self.table[key]

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        if default is not None and key not in self.table:
            return default
        return whole_number(
            self.table[key] if key in self.table else self.needed(key), self.path(key), least, most
        )

    def flag(self, key: str) -> bool:
        value = self.table.get(key, False)
        if not isinstance(value, bool):
            raise InvalidInput("not-a-flag", where=self.path(key))
        return value

    def name(self, key: str, names: Names, default: int) -> int:
        return names.number(self.table[key], self.path(key)) if self.has(key) else default

    def row(self, key: str, least: int = 0, most: int = LONGEST_LIST) -> list[Any]:
        return bounded_list(self.table.get(key, []), self.path(key), least, most)

    def names(self, key: str, names: Names) -> list[int]:
        return name_list(self.table.get(key, []), self.path(key), names)

    def part(self, key: str, keys: list[str] | None) -> "Fields":
        return Fields(self.table[key] if self.has(key) else {}, self.path(key), keys)

    def parts(self, key: str, keys: list[str] | None, least: int, most: int) -> "list[Fields]":
        where = self.path(key)
        return [
            Fields(table, f"{where}.{place}", keys) for place, table in enumerate(self.row(key, least, most))
        ]

    def tally(self, key: str, names: list[str]) -> Tally:
        counts = self.part(key, names)
        tally: Tally = 0
        for kind in range(i64(len(names))):
            if names[kind] in counts.table:
                tally += i64(counts.number(names[kind], 0, _MOST_OF_A_PIECE)) * one(kind)
        return tally


def whole_number(value: object, where: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InvalidInput("not-in-range", where=where, least=least, most=most)
    return int(value)


def bounded_list(value: object, where: str, least: int, most: int) -> list[Any]:
    if not isinstance(value, (list, tuple)):
        raise InvalidInput("not-a-list", where=where)
    if not least <= len(value) <= most:
        code = "wrong-length" if least == most else "length-not-in-range"
        raise InvalidInput(code, where=where, least=least, most=most, found=len(value))
    return list(value)


def name_list(value: object, where: str, names: Names) -> list[int]:
    return [names.number(name, where) for name in bounded_list(value, where, 0, LONGEST_LIST)]
