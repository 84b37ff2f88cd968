"""Writes a game as a record, and decodes the files that hold one."""

import codecs
from collections.abc import Mapping

from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game

MAX_RECORD_BYTES = 8_000_000

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def header_text(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """All that comes before the first move. Tags are for clients, and mean nothing to the rules."""
    return game._header_text(tags or {})


def moves_text(game: Game, since: int = 0) -> str:
    """The lines of the moves after the first `since`, each with its chance outcomes."""
    return game._moves_text(since)


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor saved it."""
    check_size(len(data))
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding is not None:
            raise InvalidInput("record-not-text") from None
        # Only comments and tags hold letters that an older code page writes differently.
        return data.decode("cp1252", errors="replace")


def check_size(size: int) -> None:
    if size > MAX_RECORD_BYTES:
        raise InvalidInput("record-too-large", megabytes=MAX_RECORD_BYTES // 1_000_000)
