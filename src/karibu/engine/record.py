"""Writes a game as a record, and decodes the files that hold one."""

import codecs
import json
from collections.abc import Mapping

from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.history import Outcome
from karibu.engine.rulebook import Rulebook
from karibu.engine.script import OUTCOME_WORDS
from karibu.engine.state import EDITION

FORMAT_VERSION = 1
FIRST_WORD = "karibu-record"
MAX_RECORD_BYTES = 8_000_000

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def header_text(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """All that comes before the first move. Tags are for clients, and mean nothing to the rules."""
    rulebook = game._rulebook
    lines = [f"{FIRST_WORD} {FORMAT_VERSION}", f"game {game.name}", f"edition {EDITION}"]
    lines.append(f"players {game.players}")
    lines += [
        f"rule {key} {json.dumps(value)}" for key, value in rulebook.rules_of(game._state).full().items()
    ]
    if game._start is not None:
        position = rulebook.position(game._start)
        del position["game"], position["edition"], position["rules"]
        lines.append(f"position {json.dumps(position)}")
    lines += [" ".join(f"tag {key} {text}".split()) for key, text in (tags or {}).items()]
    if game.assisted:
        lines.append("assisted")
    lines += [f"undone {_outcome_text(rulebook, outcome)}" for outcome in game._undone()]
    lines += [_outcome_text(rulebook, outcome) for outcome in game._history.steps()[0].outcomes]
    return "\n".join(lines) + "\n"


def moves_text(game: Game, since: int = 0) -> str:
    """The lines of the moves after the first `since`, each with its chance outcomes."""
    rulebook = game._rulebook
    lines = []
    for step in game._history.steps()[since + 1 :]:
        lines.append(f"{step.seat}: {rulebook.notation.text(step.move)}\n")
        lines += [_outcome_text(rulebook, outcome) + "\n" for outcome in step.outcomes]
    return "".join(lines)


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


def _outcome_text(rulebook: Rulebook, outcome: Outcome) -> str:
    names = rulebook.outcome_names[outcome.kind]
    return " ".join([OUTCOME_WORDS[outcome.kind], *(names[item] for item in outcome.items)])
