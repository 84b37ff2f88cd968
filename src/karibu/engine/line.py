"""One line of a record, which knows its number and so can say where an error is."""

import json
import re
from typing import Any, NamedTuple

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted

LONGEST_LINE = 100_000

_DEEPEST_VALUE = 8


class Line(NamedTuple):
    number: int
    text: str
    after_blank: bool = False
    after_full: bool = False
    """Whether the line above may have been wrapped, so that this is its end."""
    after_comment: bool = False

    @property
    def word(self) -> str:
        return self.text.partition(" ")[0].lower()

    def rest(self) -> "Line":
        return Line(self.number, self.text.partition(" ")[2])

    def joined(self, end: "Line", between: str) -> "Line":
        if len(self.text) + len(end.text) > LONGEST_LINE:
            raise self.error("record-line-too-long", most=LONGEST_LINE)
        return self._replace(text=self.text + between + end.text)

    def error(self, code: str, **values: Any) -> InvalidInput:
        return InvalidInput(code, **values).at_line(self.number)

    def value(self) -> Any:
        """The line's text, read as JSON."""
        depth = 0
        for bracket in re.findall(r"[][{}]", self.text):
            depth += 1 if bracket in "[{" else -1
            if depth > _DEEPEST_VALUE:
                raise self.error("record-too-deep", most=_DEEPEST_VALUE)
        try:
            return json.loads(self.text.lower())
        except (ValueError, RecursionError):
            raise self.error("record-bad-value", typed=quoted(self.text)) from None
