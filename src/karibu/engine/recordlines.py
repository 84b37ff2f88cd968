"""Splits a record, as people type and save it, into its header and its body."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from karibu.engine.errors import InvalidInput
from karibu.engine.recordwriter import FIRST_WORD, FORMAT_VERSION
from karibu.engine.script import OUTCOME_WORDS
from karibu.engine.spelling import nearest, quoted

_DEEPEST_VALUE = 8
_LONGEST_LINE = 100_000
_LONGEST_HEADER = 2_000
_SETTINGS = ("game", "edition", "players", "position", "assisted")
_BODY_WORDS = (*OUTCOME_WORDS, "play", "done", "pass", "take", "give", "donate")
# What word processors and web pages put in place of plain characters.
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
)


class Line(NamedTuple):
    number: int
    text: str

    @property
    def word(self) -> str:
        return self.text.partition(" ")[0].lower()

    def rest(self) -> "Line":
        return Line(self.number, self.text.partition(" ")[2])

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


@dataclass
class Header:
    """Each entry is the rest of its line."""

    last_line: int
    settings: dict[str, Line] = field(default_factory=dict)
    rules: dict[str, Line] = field(default_factory=dict)
    tags: dict[str, Line] = field(default_factory=dict)
    undone: list[Line] = field(default_factory=list)


def split(text: str) -> tuple[Header, Iterator[Line]]:
    lines = split_lines(text)
    header = Header(_check_format(next(lines, None)))
    for place, line in enumerate(lines):
        if place > _LONGEST_HEADER:
            raise line.error("record-header-too-long", most=_LONGEST_HEADER)
        if line.word in _SETTINGS:
            _enter(header.settings, line)
        elif line.word == "rule":
            _enter(header.rules, line.rest())
        elif line.word == "tag":
            _enter(header.tags, line.rest())
        elif line.word == "undone":
            header.undone.append(line.rest())
        else:
            _check_not_misspelt(line)
            header.last_line = line.number
            return header, chain([line], lines)
        header.last_line = line.number
    return header, lines


def read_tags(text: str) -> dict[str, str]:
    """The tags that a client left in a record's header."""
    return {key: line.text for key, line in split(text)[0].tags.items()}


def split_lines(text: str) -> Iterator[Line]:
    for number, raw in enumerate(io.StringIO(text, newline=None), start=1):
        if len(raw) > _LONGEST_LINE:
            raise InvalidInput("record-line-too-long", most=_LONGEST_LINE).at_line(number)
        if not raw.isascii() or "\x1a" in raw:
            raw = unicodedata.normalize("NFC", raw).translate(_PLAIN)
        if "#" in raw and raw.lower().split()[0] != "tag":
            raw = raw.partition("#")[0]
        if words := raw.split():
            yield Line(number, " ".join(words))


def _check_format(first: Line | None) -> int:
    if first is None:
        raise InvalidInput("record-empty").at_line(1)
    version = first.rest().text
    if first.word != FIRST_WORD or not re.fullmatch("[1-9][0-9]{0,5}", version):
        raise first.error("record-not-a-record", wanted=f"{FIRST_WORD} {FORMAT_VERSION}")
    if int(version) > FORMAT_VERSION:
        raise first.error("record-newer-format", version=int(version), latest=FORMAT_VERSION)
    return first.number


def _check_not_misspelt(line: Line) -> None:
    """The first line of the body, unless it is a header line with a slip in its first word."""
    if line.word not in _BODY_WORDS and len(line.word) > 3:
        meant = nearest(quoted(line.word), [*_SETTINGS, "rule", "undone"])
        if meant != "none":
            raise line.error("record-unknown-header", typed=quoted(line.word), meant=meant)


def _enter(entries: dict[str, Line], line: Line) -> None:
    if line.word in entries:
        raise line.error("record-said-twice", typed=quoted(line.word), first=str(entries[line.word].number))
    entries[line.word] = line.rest()
