"""The errors that Karibu raises: each is a code with values, worded by the catalogue."""

from typing import Any

from typing_extensions import TypedDict

from karibu.text import say


class RefusedMove(TypedDict):
    """An IllegalMove as a guide gives it."""

    code: str
    values: dict[str, Any]


class KaribuError(Exception):
    """Something that Karibu refuses. `code` names the cause, and `values` holds its details."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def message(self, language: str | None = None) -> str:
        """The cause, as a sentence for a person."""
        return say(self.code, self.values, language)

    def __str__(self) -> str:
        return self.message()


class IllegalMove(KaribuError, ValueError):
    """A move that the rules do not allow now. The game is unchanged."""


class InvalidInput(KaribuError, ValueError):
    """A bad argument, position, rules table or record. `line` is the record's line, if it has one."""

    line: int | None = None

    def at_line(self, line: int) -> "InvalidInput":
        """Place the error in a record, unless it has a place already."""
        if self.line is None:
            self.line = line
        return self

    def message(self, language: str | None = None) -> str:
        cause = super().message(language)
        if self.line is None:
            return cause
        # As text, since a line's number takes no thousands separator.
        return say("record-line", {"line": str(self.line), "cause": cause}, language)
