"""Writes a game as a record, and decodes the files that hold one."""

import math
import re
from collections.abc import Mapping

from charset_normalizer import CharsetMatch, from_bytes

from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game

MAX_RECORD_BYTES = 8_000_000

# Latin-1 reads the five bytes that Windows-1252 leaves undefined, which other code pages use.
_NARROW_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def header_text(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """All that comes before the first move. Tags are for clients, and mean nothing to the rules."""
    return game._header_text(tags or {})


def moves_text(game: Game, since: int = 0) -> str:
    """The lines of the moves after the first `since`, each with its chance outcomes."""
    return game._moves_text(since)


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor saved it."""
    check_size(len(data))
    # Each of Karibu's files has some ASCII, which has zero bytes in a wide encoding.
    encodings = _NARROW_ENCODINGS + (_WIDE_ENCODINGS if b"\0" in data else [])
    matches = from_bytes(data, threshold=math.inf, cp_isolation=encodings, preemptive_behaviour=False)
    texts = [match for match in matches if _has_few_nuls(str(match))]
    if not texts:
        raise InvalidInput("record-not-text")
    return str(max(texts, key=_likelihood))


def _likelihood(match: CharsetMatch) -> tuple[bool, int, bool]:
    """The library looks for prose, which misleads it on a short file. Ours are mostly ASCII, in UTF-8."""
    encodings = match.could_be_from_charset
    return "utf_8" in encodings, len(str(match).encode("ascii", "ignore")), "cp1252" in encodings


def _has_few_nuls(text: str) -> bool:
    """UTF-16 that is read a byte at a time is half NULs. Fewer are damage, which the caller can point to."""
    return "\0" not in text or 8 * len(re.findall("\0+", text)) < len(text.replace("\0", ""))


def check_size(size: int) -> None:
    if size > MAX_RECORD_BYTES:
        raise InvalidInput("record-too-large", megabytes=MAX_RECORD_BYTES // 1_000_000)
