"""Sets a study's title, notes and variations apart from the main line of its record."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from karibu.engine.line import Line
from karibu.engine.spelling import quoted

TITLE, NOTE, CARDS, OPEN, CLOSE = "title", "note", "cards", "(", ")"

# The reader takes these for a comment, or for what e-mail, Markdown and word processors do to a text.
_MISREAD = frozenset("#&<`\\\u201c\u201d\u201e\xab\xbb\u2010\u2011\u2013\u2014\u2212")
# A note that names the first word of a record would seem to start another.
_HYPHEN_OF_FIRST_WORD = re.compile(r"(?i)-(?=record)")


@dataclass
class Variation:
    """A line of play. It stands in for the last move above `first_line`, unless it is the main line."""

    first_line: int
    lines: list[Line] = field(default_factory=list)
    """Moves and outcomes, and in the main line the header too."""
    remarks: list[Line] = field(default_factory=list)
    """The lines that start with `title`, `note` or `cards`."""
    variations: "list[Variation]" = field(default_factory=list)


def main_variation(lines: Iterable[Line]) -> Variation:
    """The main line of a record of format 2, with all that hangs on it."""
    nested, openers, rest = [Variation(0)], [], iter(lines)
    for line in rest:
        if line.text == OPEN:
            nested[-1].variations.append(Variation(line.number))
            nested.append(nested[-1].variations[-1])
            openers.append(line)
        elif line.text == CLOSE:
            if not openers:
                raise line.error("study-stray-bracket")
            del nested[-1], openers[-1]
        elif line.word in (TITLE, NOTE) and line.rest().text.startswith('"'):
            nested[-1].remarks.append(_to_closing_quote(line, rest))
        elif line.word == CARDS and openers:
            nested[-1].remarks.append(line)
        else:
            nested[-1].lines.append(line)
    if openers:
        raise openers[-1].error("study-open-bracket")
    return nested[0]


def text_in(remark: Line) -> str:
    """The words of a title or a note."""
    try:
        text: str = json.loads(remark.rest().text)
    except ValueError:
        raise remark.error("study-bad-note", typed=quoted(remark.rest().text)) from None
    return text


def in_quotes(text: str) -> str:
    """As a JSON string in which the reader of records finds nothing to mend."""
    written = []
    for before, character in zip(f" {text}", text, strict=False):
        if character in _MISREAD or before + character == "  ":
            written.append(f"\\u{ord(character):04x}")
        else:
            is_plain = character.isprintable() and not unicodedata.combining(character)
            written.append(json.dumps(character, ensure_ascii=not is_plain)[1:-1])
    return '"' + _HYPHEN_OF_FIRST_WORD.sub(r"\\u002d", "".join(written)) + '"'


def _to_closing_quote(line: Line, rest: Iterator[Line]) -> Line:
    """A long note may have been wrapped."""
    quotes = _quotes_in(line.text)
    while quotes < 2:
        end = next(rest, None)
        if end is None:
            raise line.error("study-bad-note", typed=quoted(line.rest().text))
        line, quotes = line.joined(end, " "), quotes + _quotes_in(end.text)
    return line


def _quotes_in(text: str) -> int:
    return text.replace("\\\\", "").replace('\\"', "").count('"')
