"""Parses TOML or JSON, and forgives the slips that leave no doubt about what was meant."""

import json
import re
import tomllib
from typing import Any

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.rulesfile.loose_json import loads

DEEPEST = 8

# What word processors, web pages and East Asian keyboards put in place of plain characters.
_PLAIN = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a", "")
)
_OTHER_QUOTES = "'\u2018\u2019\u201c\u201d\u201e"
# What is never closed matches to its end, so that no text is searched twice.
_STRING_OR_REMARK = re.compile(
    rf"""(?P<string> "(?:[^"\\\n]|\\.)*+"? )
    | [{_OTHER_QUOTES}] (?P<quoted> [^{_OTHER_QUOTES}"\n]*+ ) [{_OTHER_QUOTES}"]
    | (?:\#|//|^[ ]*+```) .*
    | /\* (?s:.*?) (?: \*/ | (?P<unclosed>\Z) )""",
    re.MULTILINE | re.VERBOSE,
)
_BARE_KEY = re.compile(r"(?P<before>(?:^|[{,]) *+)(?P<key>[^\W\d][\w .+-]*+)[=:]", re.MULTILINE)
_BARE_HEADING = re.compile(r"^ *+\[ *+(?P<key>[^\W\d][\w .+-]*+)\] *$", re.MULTILINE)
_SPARE_COMMA = re.compile(r"(?<=[^\s,\[{])(\s*+),(?=\s*+[\]}])")
_SHELF = "\0"


def parsed(text: str) -> Any:
    """The file's value. Its first character tells its syntax, whatever the file is called."""
    lines = [re.sub(r"\s", " ", line) for line in re.split(r"\r?\r?\n|\r", text.translate(_PLAIN))]
    bare, strings = _stripped("\n".join(lines))
    if not bare.strip():
        raise InvalidInput("rulesfile-empty")
    _check_depth(bare)
    is_json = bare.lstrip().startswith("{")
    mended = _restored(bare if is_json else _mended_toml(bare), strings)
    try:
        if is_json:
            return loads(mended, parse_float=_decimal)
        return tomllib.loads(mended, parse_float=_decimal)
    except json.JSONDecodeError as error:
        raise _unreadable("JSON", error.msg, lines, error.lineno) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else mended.rstrip().count("\n") + 1
        if cause.startswith(("Cannot overwrite", "Cannot declare")):
            raise InvalidInput("rulesfile-twice", key=quoted(lines[line - 1].strip())).at_line(line) from None
        raise _unreadable("TOML", cause, lines, line) from None
    except InvalidInput:
        raise
    except ValueError:
        raise InvalidInput("rulesfile-long-number") from None


def _stripped(text: str) -> tuple[str, list[str]]:
    """The text without its comments, and with its strings shelved. Lines keep their numbers."""
    strings: list[str] = []

    def shelved(found: re.Match[str]) -> str:
        if found["unclosed"] is not None:
            return found[0]
        if found["string"] is None and found["quoted"] is None:
            return "\n" * found[0].count("\n")
        strings.append(found["string"] or json.dumps(found["quoted"], ensure_ascii=False))
        return _SHELF

    return _STRING_OR_REMARK.sub(shelved, text), strings


def _restored(bare: str, strings: list[str]) -> str:
    shelf = iter(strings)
    return re.sub(_SHELF, lambda _: next(shelf), bare)


def _check_depth(bare: str) -> None:
    depth = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        if depth > DEEPEST:
            raise InvalidInput("record-too-deep", most=DEEPEST)
    # TOML's dotted keys nest too.
    if any(key.count(".") > DEEPEST for key in re.split(r"[\n,=]", bare)):
        raise InvalidInput("record-too-deep", most=DEEPEST)


def _mended_toml(bare: str) -> str:
    bare = _BARE_HEADING.sub(lambda found: f"[{_in_quotes(found['key'])}]", bare)
    bare = _BARE_KEY.sub(lambda found: f"{found['before']}{_in_quotes(found['key'])} =", bare)
    bare = re.sub(_SHELF + " *+:", _SHELF + " =", bare)
    return "\n".join(map(_without_end_mark, _SPARE_COMMA.sub(r"\1", bare).split("\n")))


def _without_end_mark(line: str) -> str:
    is_whole = "=" in line and line.count("[") == line.count("]")
    return line.rstrip(" ,;") if is_whole else line


def _in_quotes(dotted: str) -> str:
    return ".".join(f'"{part.strip()}"' if part.strip() else "" for part in dotted.split("."))


def _decimal(text: str) -> float:
    # In much of Europe 1.000 is a thousand.
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise InvalidInput("rulesfile-unclear-number", typed=text)
    return float(text)


def _unreadable(syntax: str, cause: str, lines: list[str], line: int) -> InvalidInput:
    typed = quoted(lines[line - 1].strip())
    return InvalidInput("rulesfile-bad-syntax", syntax=syntax, typed=typed, cause=cause[:200]).at_line(line)
