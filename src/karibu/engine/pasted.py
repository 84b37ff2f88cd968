"""Finds the records or the position in a text that has been through e-mail, chat or Markdown.

Whatever is undone here leaves each line where it was, so that an error names the line that a person sees.
"""

import html
import json
import quopri
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from karibu.engine.errors import InvalidInput
from karibu.engine.record import check_size, decode
from karibu.engine.recordwriter import FIRST_WORD, HEADER_WORDS
from karibu.engine.spelling import quoted
from karibu.engine.state import Json

# What word processors and web pages put in place of plain characters.
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
    | dict.fromkeys("\u2028\u2029\v", "\n")
    | dict.fromkeys("\xa0\u202f", " ")
)
_PLAIN_OUTSIDE_TAGS = str.maketrans(dict.fromkeys("\xab\xbb", '"') | {"\u2014": "-"})

# A tag or a comment may hold any text, so neither is a sign of anything.
_NO_FREE_TEXT = r"(?im)^(?![>\s]{0,40}tag\s)"
_QUOTED_PRINTABLE = re.compile(_NO_FREE_TEXT + r"[^#\n]{60,77}=$")
_HTML = re.compile(_NO_FREE_TEXT + r"[^#\n]*?(?:&(?:quot|gt|nbsp|#34);|<br ?/?>|</(?:pre|code)>)")
_HTML_TAG = re.compile(r"(?i)</?(?:br|p|div|pre|code|span|blockquote|body|html)\b[^<>\n]{0,200}>")
_HTML_BREAK = re.compile(r"(?i)(?:<br ?/?>|</div>|</p>)(?!\n)")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+[>|][>| \t]*+")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[][{}_+*.-])")
# A forum's end of code or of a quotation, a chat's end of a spoiler, and its note on a message.
_CLOSING_MARK = re.compile(r"(?i)(?:\[/[a-z]{1,7}\]|\|\||\((?:edited|editado|modificato)\)){1,3}$")
_FENCES = ("```", "~~~")
_FENCE_LABEL = re.compile(r"^(?:`{3,}+|~{3,}+)(?:[a-z0-9]*+$)?")

_LONGEST_SENDER = 200
# As in "Game #3", which starts no comment.
_NUMBER_SIGN = r"(?<=[^\W\d] )#(?=\d)"
_FIRST_LINE = re.compile(
    rf"(?i)(?P<before>(?!tag\s)(?:[^#]|{_NUMBER_SIGN}){{0,{_LONGEST_SENDER}}}?){FIRST_WORD}\b(?P<after>.*)"
)
_HEADER_LINE = re.compile(rf"(?i)(?:^|\s)(?:{'|'.join(HEADER_WORDS)})\s")
_HEADLESS = re.compile(r"(?im)^game \S+\nedition \d+$")
_POSITION_LINE = re.compile(r'\{\s*+(?:"|$)')
_POSITION_START = re.compile(r'\{\s*"')
_TRAILING_COMMA = re.compile(r",(?=\s*+[]}])")
_MOST_OTHER_TABLES = 20
_COMMENT = re.compile(rf"(?:^|\s)(?!{_NUMBER_SIGN})(?:#|//).*")


class RecordText(str):
    """One record, cleared of all that surrounded it. It began on `first_line` of the text that held it."""

    first_line = 1
    outside: tuple[tuple[int, str], ...] = ()
    """The numbered lines that were cleared, for being past a fence or in a signature."""


def split_records(given: object) -> list[RecordText]:
    """Each record of a text or of a file's bytes. A text with none comes back whole, to be refused."""
    if isinstance(given, RecordText):
        return [given]
    lines = _plain_lines(given)
    starts = list(_starts(lines))
    if not starts:
        return [RecordText("\n".join(lines))]
    if _HEADLESS.search("\n".join(lines[: starts[0]])):
        starts.insert(0, 0)
    records = []
    fenced = _has_open_fence(lines[: starts[0]], False)
    for start, end in pairwise([*starts, len(lines)]):
        records.append(_record(lines[start:end], start + 1, fenced))
        fenced = _has_open_fence(lines[start:end], fenced)
    return records


def read_position(given: object) -> Json | None:
    """The JSON position in a text or in a file's bytes, or None if it holds records or nothing like one."""
    lines = _plain_lines(given)
    if next(_starts(lines), None) is not None or _HEADLESS.search("\n".join(lines)):
        return None
    lines = [_COMMENT.sub("", line) if _is_remark(line) else line for line in map(_unescaped, lines)]
    for place, line in enumerate(lines):
        if found := _POSITION_LINE.search(line):
            before = line[: found.start()][:_LONGEST_SENDER]
            cleared = _cleared(lines[place:], before, _has_open_fence(lines[:place], False))
            return _only_position([""] * place + [text if inside else "" for text, inside in cleared])
    return None


def _only_position(lines: list[str]) -> Json | None:
    """A table that names no game is taken for part of the text around, if another does name one."""
    # No name has a space or a comma in it, so a line that was wrapped anywhere is whole again.
    joined = _TRAILING_COMMA.sub(" ", "".join(lines))
    ends = list(accumulate(map(len, lines)))
    position: Json | None = None
    others: list[Json | InvalidInput] = []
    end = 0
    while len(others) < _MOST_OTHER_TABLES and (found := _POSITION_START.search(joined, end)):
        try:
            table, end = json.JSONDecoder(strict=False).raw_decode(joined, found.start())
        except (ValueError, RecursionError) as error:
            at = min(getattr(error, "pos", found.start()), len(joined) - 1)
            refusal = InvalidInput("position-not-json", typed=quoted(joined[max(at - 20, 0) : at + 20]))
            table, end = refusal.at_line(bisect_right(ends, at) + 1), max(at, found.end())
            if '"game"' in joined[found.start() : end]:
                raise table from None
        if isinstance(table, InvalidInput) or "game" not in table:
            others.append(table)
        elif position not in (None, table):
            raise InvalidInput("position-several").at_line(bisect_right(ends, found.start()) + 1)
        else:
            position = table
    if position is not None or not others:
        return position
    if isinstance(first := others[0], InvalidInput):
        raise first
    return first


def _plain_lines(given: object) -> list[str]:
    text = decode(given) if isinstance(given, bytes) else given
    if not isinstance(text, str):
        raise InvalidInput("record-not-text")
    check_size(len(text))
    if "\r" in text:
        text = re.sub(r"\r\r\n|\r\n?", "\n", text)
    if "\0" in text:
        raise InvalidInput("record-nul").at_line(text.count("\n", 0, text.index("\0")) + 1)
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    if "=\n" in text and _QUOTED_PRINTABLE.search(text):
        text = _from_quoted_printable(text)
    if ("&" in text or "<" in text) and _HTML.search(text):
        text = html.unescape(_HTML_TAG.sub("", _HTML_BREAK.sub("\n", text)))
    if not text.isascii() or "\x1a" in text or "\v" in text:
        text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    if ">" in text or "|" in text:
        text = _QUOTE_MARKS.sub("", text)
    return [line.strip() for line in text.split("\n")]


def _from_quoted_printable(text: str) -> str:
    # The line ends that a long line loses come after it.
    text = re.sub(r"(?m)^(?:.*=\n)++.*", lambda long: long[0] + "\n" * long[0].count("\n"), text)
    return decode(quopri.decodestring(text.encode(errors="replace")))


def _starts(lines: list[str]) -> Iterator[int]:
    """The first lines of records. A sentence that only mentions one has no header after it."""
    for place, line in enumerate(lines):
        if "-" in line and FIRST_WORD in line.lower() and (found := _FIRST_LINE.match(line)):
            after = found["after"].partition("#")[0].split()
            following = [text for text in lines[place + 1 : place + 9] if text and not text.startswith("#")]
            if (len(after) == 1 and after[0].isdigit() and not found["before"]) or (
                _HEADER_LINE.search(" ".join([*after[1:3], ""]))
                or (len(after) <= 1 and following and _HEADER_LINE.search(following[0]))
            ):
                yield place


def _has_open_fence(lines: list[str], fenced: bool) -> bool:
    for line in lines:
        if "`" in line or "~" in line:
            fenced ^= _fences_in(line) % 2 == 1
    return fenced


def _fences_in(line: str) -> int:
    return 0 if _is_tag(line) else len(re.findall("`{3,}+|^~{3,}+", line.partition("#")[0]))


def _record(lines: list[str], first_line: int, fenced: bool) -> RecordText:
    found = _FIRST_LINE.match(lines[0])
    cleared = list(_cleared(lines, found["before"] if found else "", fenced))
    record = RecordText("\n".join(text if inside else "" for text, inside in cleared))
    record.first_line = first_line
    record.outside = tuple(
        (number, text) for number, (text, inside) in enumerate(cleared, first_line) if text and not inside
    )
    return record


def _cleared(lines: list[str], before: str, fenced: bool) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is inside the fences and above a signature.

    `before` starts the first line. It may be a sender's name, which a chat puts before later lines too.
    """
    sender = re.compile(r"\d+".join(map(re.escape, re.split(r"\d+", before.strip(" `~")))) + r"\s*")
    fenced ^= _fences_in(before) % 2 == 1
    inside, signed = True, False
    for line in (lines[0][len(before) :], *lines[1:]):
        if before and (stamp := sender.match(line)):
            line = line[stamp.end() :]
        signed = signed or line == "--"
        kept = inside
        if line.endswith(("]", "|", ")")) and not _is_tag(line):
            line = _CLOSING_MARK.sub("", line).rstrip()
        if ("`" in line or "~" in line) and not _is_tag(line):
            inside ^= fenced and _fences_in(line) % 2 == 1
            kept = kept or line.startswith(_FENCES)
            line = _FENCE_LABEL.sub("", line).rstrip("`")
        yield line if line.isascii() and "\\" not in line else _unescaped(line), kept and not signed


def _is_tag(line: str) -> bool:
    return line[:4].lower() in ("tag ", "tag\t")


def _is_remark(line: str) -> bool:
    """Whether the line has a comment that is not within a JSON string."""
    found = _COMMENT.search(line)
    return found is not None and line.count('"', 0, found.start()) % 2 == 0


def _unescaped(line: str) -> str:
    return line if _is_tag(line) else _MARKDOWN_ESCAPE.sub("", line.translate(_PLAIN_OUTSIDE_TAGS))
