"""Splits a record into its lines, and reads its header."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from karibu.engine.annotations import Variation, main_variation
from karibu.engine.errors import InvalidInput
from karibu.engine.line import LONGEST_LINE, Line
from karibu.engine.pasted import RecordText, split_records
from karibu.engine.recordwriter import FIRST_WORD, FORMAT_VERSION, HEADER_WORDS, SETTINGS
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.spelling import nearest, quoted

SEAT_NUMBER = re.compile(r"\d ?: ?(?!\d)")
LATEST_FORMAT = 2

_LONGEST_HEADER = 2_000
_BODY_WORDS = (*OUTCOME_WORDS, "play", "done", "pass", "take", "give", "donate")
_KEYWORDS = (*HEADER_WORDS, *OUTCOME_WORDS)
# Where each line began, in a record whose lines have run together.
_LINE_START = re.compile(rf"(?i)(?<!rule)(?<!undone) (?=(?:{'|'.join(_KEYWORDS)})(?: |$)|\d:(?: |$))")
# A line was perhaps wrapped if it would have been nearly the longest with one more word.
_FULL = 0.75


@dataclass
class Header:
    """Each entry is the rest of its line. An undone outcome is a list of lines, as it may be wrapped."""

    last_line: int
    settings: dict[str, Line] = field(default_factory=dict)
    rules: dict[str, Line] = field(default_factory=dict)
    tags: dict[str, Line] = field(default_factory=dict)
    undone: list[list[Line]] = field(default_factory=list)
    wrapped_ends: list[Line] = field(default_factory=list)
    """The lines that were taken for the end of a tag or of a comment."""
    outside: list[Line] = field(default_factory=list)
    """The lines with a seat's number that were left out, for being past a fence or in a signature."""
    annotated: Variation | None = None
    """The title, notes and variations of a study."""


def split(text: str | bytes) -> tuple[Header, list[Line]]:
    """The header and the body of a text that holds one record."""
    records = split_records(text)
    if len(records) > 1:
        raise InvalidInput("record-several-games", count=len(records)).at_line(records[1].first_line)
    lines = list(split_lines(records[0]))
    header = Header(_check_format(lines))
    if lines[0].rest().text != "1":
        header.annotated = main_variation(lines)
        lines = header.annotated.lines
    outside = (Line(*line) for line in records[0].outside if SEAT_NUMBER.match(line[1]))
    header.outside = list(islice(outside, _LONGEST_HEADER))
    place = 1
    while place < len(lines):
        line = lines[place]
        if place - 1 > _LONGEST_HEADER:
            raise line.error("record-header-too-long", most=_LONGEST_HEADER)
        header.last_line = line.number
        if line.word in HEADER_WORDS or (line.word == "seat" and lines[0].rest().text != "1"):
            place = _read_entry(header, lines, place)
        elif line.after_comment and _is_loose(line):
            ends = [line, *_wrapped_ends(lines, place + 1)]
            header.wrapped_ends += ends
            place += len(ends)
        else:
            _check_not_misspelt(line)
            break
    return header, lines[place:]


def read_tags(text: str | bytes) -> dict[str, str]:
    """The tags that a client left in a record's header."""
    return {key: line.text for key, line in split(text)[0].tags.items()}


def read_seat(text: str | bytes) -> int | None:
    """Whose record it is, if it is a seat's. The text has been replayed, so the number is sound."""
    seat = split(text)[0].settings.get("seat")
    return None if seat is None else int(seat.value())


def split_lines(record: RecordText) -> Iterator[Line]:
    """The lines that are neither blank nor comments."""
    texts = record.split("\n")
    if len(texts[0].partition("#")[0].split(maxsplit=2)) > 2 and texts[0].lower().startswith(FIRST_WORD):
        yield from _parted(texts, record.first_line)
        return
    full = _FULL * max(
        (len(text) for text in texts if " " in text and not text.startswith("tag ")), default=0
    )
    above = ""
    for number, text in enumerate(texts, record.first_line):
        if len(text) > LONGEST_LINE:
            raise InvalidInput("record-line-too-long", most=LONGEST_LINE).at_line(number)
        if words := (text.partition("#")[0] if _has_comment(text) else text).split():
            wrapped = bool(above) and len(above) + 1 + len(words[0]) > full
            yield Line(number, " ".join(words), not above, wrapped, wrapped and _has_comment(above))
        above = text


def _has_comment(text: str) -> bool:
    return "#" in text and text.split(maxsplit=1)[0].lower() != "tag"


def _parted(texts: list[str], first_line: int) -> Iterator[Line]:
    """The lines of a record that was run together as a paragraph, and then perhaps wrapped again."""
    above = ""
    for number, text in enumerate(texts, first_line):
        if "#" in text:
            raise InvalidInput("record-run-together").at_line(number)
        for part in filter(None, _LINE_START.split(" ".join(text.split()))):
            yield Line(number, part, not above, bool(above))
        above = text


def _check_format(lines: list[Line]) -> int:
    if not lines:
        raise InvalidInput("record-empty").at_line(1)
    first = next((line for line in lines if line.word == FIRST_WORD), lines[0])
    version = first.rest().text
    if first is not lines[0] or first.word != FIRST_WORD or not re.fullmatch("[1-9][0-9]{0,5}", version):
        if lines[0].text.startswith("{") or _is_position(lines):
            raise first.error("record-is-a-position")
        raise first.error("record-not-a-record", wanted=f"{FIRST_WORD} {FORMAT_VERSION}")
    if int(version) > LATEST_FORMAT:
        raise first.error("record-newer-format", version=int(version), latest=LATEST_FORMAT)
    return first.number


def _is_position(lines: list[Line]) -> bool:
    return any('"game"' in line.text for line in lines) and not any(
        line.word in ("game", "position") for line in lines
    )


def _read_entry(header: Header, lines: list[Line], place: int) -> int:
    """Enter one line of the header, with its wrapped end, and return the place of the next."""
    line, place = lines[place], place + 1
    wanted = {"assisted": 1, "rule": 3, "tag": 2, "undone": 2}.get(line.word, 2)
    while len(line.text.split(maxsplit=wanted)) < wanted and _may_finish(line, lines[place : place + 1]):
        line, place = line.joined(lines[place], " "), place + 1
    if line.word in ("tag", "undone"):
        ends = _wrapped_ends(lines, place, past_short_lines=line.word == "undone")
        header.wrapped_ends += ends
        if line.word == "undone":
            header.undone.append([line.rest(), *ends])
        else:
            _enter(header.tags, _with_ends(line, ends).rest())
        return place + len(ends)
    depth = _depth(line)
    # No name has a space in it, so JSON that was wrapped anywhere is whole again.
    while depth > 0 and place < len(lines) and _is_loose(lines[place]):
        depth += _depth(lines[place])
        line, place = line.joined(lines[place], ""), place + 1
    if line.word == "rule":
        _enter(header.rules, line.rest())
    else:
        _enter(header.settings, line)
    return place


def _may_finish(line: Line, following: list[Line]) -> bool:
    """Whether the next line can hold what this one lacks."""
    if not following or following[0].word in HEADER_WORDS:
        return False
    return line.text.lower() in ("rule", "undone") or _is_loose(following[0])


def _with_ends(line: Line, ends: list[Line]) -> Line:
    for end in ends:
        line = line.joined(end, "" if line.text.endswith("-") else " ")
    return line


def _wrapped_ends(lines: list[Line], start: int, *, past_short_lines: bool = False) -> list[Line]:
    """A line that was wrapped twice, as in a reply, has short lines among its full ones."""
    end = start
    while end < len(lines) and _is_loose(line := lines[end]) and not _meant(line):
        if not (line.after_full or (past_short_lines and end > start and not line.after_blank)):
            break
        end += 1
        if end > _LONGEST_HEADER:
            break
    return lines[start:end]


def _is_loose(line: Line) -> bool:
    return line.word not in _KEYWORDS and not SEAT_NUMBER.match(line.text)


def _depth(line: Line) -> int:
    return sum(map(line.text.count, "[{")) - sum(map(line.text.count, "]}"))


def _meant(line: Line) -> str | None:
    """The header line that this one is, but for a slip in its first word."""
    if line.word in _BODY_WORDS or len(line.word) <= 3:
        return None
    meant = nearest(quoted(line.word), [*SETTINGS, "rule", "undone"])
    # The end of a tag or of a comment is no slip, unless it has the form of a header line too.
    is_sentence = line.after_full and not re.fullmatch(r"\S+ (\S+ )?[\d\[{].*", line.text)
    return None if meant == "none" or is_sentence else meant


def _check_not_misspelt(line: Line) -> None:
    if meant := _meant(line):
        raise line.error("record-unknown-header", typed=quoted(line.word), meant=meant)


def _enter(entries: dict[str, Line], line: Line) -> None:
    if line.word in entries:
        raise line.error("record-said-twice", typed=quoted(line.word), first=str(entries[line.word].number))
    entries[line.word] = line.rest()
