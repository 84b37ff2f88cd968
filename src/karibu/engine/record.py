"""Writes a game as a record, and decodes the files that hold one."""

import math
from collections.abc import Mapping

from charset_normalizer import from_bytes

from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game

MAX_RECORD_BYTES = 8_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def header_text(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """All that comes before the first move. Tags are for clients, and mean nothing to the rules."""
    return game._header_text(tags or {})


def moves_text(game: Game, since: int = 0) -> str:
    """The lines of the moves after the first `since`, each with its chance outcomes."""
    return game._moves_text(since)


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor saved it."""
    check_size(len(data))
    matches = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    texts = [match for match in matches if "\0" not in str(match)]
    if not texts:
        raise InvalidInput("record-not-text")
    # Karibu writes UTF-8, and an unusual name in it can look more like Windows-1252 to the library.
    return str(min(texts, key=lambda match: "utf_8" not in match.could_be_from_charset))


def check_size(size: int) -> None:
    if size > MAX_RECORD_BYTES:
        raise InvalidInput("record-too-large", megabytes=MAX_RECORD_BYTES // 1_000_000)
