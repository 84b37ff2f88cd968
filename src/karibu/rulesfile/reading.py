"""Turns what follows `--rules` into rules that the engine has checked."""

import os
import re
from pathlib import Path

from karibu.engine.errors import InvalidInput
from karibu.engine.record import decode
from karibu.engine.rulebook import Rulebook
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS, rulebook_named
from karibu.rulesfile.syntax import parsed
from karibu.rulesfile.tidying import tidied
from karibu.text import say
from karibu.text.system import cause_of

MOST_KILOBYTES = 64
# How the files of word processors and spreadsheets begin.
_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf")


def read_rules(game: str, typed: str | None) -> str | Json:
    """A preset's name, or the values that differ from `standard`, from a preset's name or a file's path."""
    rulebook = rulebook_named(game)
    preset = "standard" if typed is None else typed.strip().lower()
    if typed is None or preset in rulebook.presets:
        return preset
    if re.fullmatch(r"[\w -]*", typed) and not (typed and os.path.lexists(typed)):
        raise InvalidInput("rulesfile-no-preset", typed=quoted(typed), known=", ".join(rulebook.presets))
    data = _start_of(typed)
    try:
        return rules_in(game, data)
    except InvalidInput as error:
        raise InvalidInput("rulesfile-refused", path=typed, cause=str(error)) from None


def rules_in(game: str, data: bytes) -> str | Json:
    """The same, from a file's contents."""
    return _checked(rulebook_named(game), tidied(parsed(_text_of(data))))


def _start_of(path: str) -> bytes:
    """Enough of a file to tell that it is too large."""
    try:
        # Path.expanduser raises for a user who does not exist.
        with Path(os.path.expanduser(path)).open("rb") as file:  # noqa: PTH111
            return file.read(MOST_KILOBYTES * 1000 + 1)
    except OSError as error:
        raise InvalidInput("rulesfile-cannot-read", path=path[:500], cause=cause_of(error)) from None


def _text_of(data: bytes) -> str:
    if len(data) > MOST_KILOBYTES * 1000:
        raise InvalidInput("rulesfile-too-large", kilobytes=MOST_KILOBYTES)
    try:
        text = decode(data)
    except InvalidInput:
        raise InvalidInput("rulesfile-not-text") from None
    if data.startswith(_DOCUMENTS) or "\0" in text:
        raise InvalidInput("rulesfile-not-text")
    return text


def _checked(rulebook: Rulebook, table: Json) -> str | Json:
    try:
        rules = rulebook.values.read(table)
    except InvalidInput as error:
        if error.code not in ("unknown-key", "unknown-name"):
            raise
        raise _misplaced(rulebook, table, error) or error from None
    for heading, names in rulebook.values.optional.items():
        described = {name for section in table.values() if isinstance(section, dict) for name in section}
        if lacking := sorted(described.intersection(names).difference(table.get(heading) or {})):
            raise InvalidInput("rulesfile-no-copies", key=lacking[0], heading=heading)
    return rulebook.values.standalone(rules)


def _misplaced(rulebook: Rulebook, table: Json, error: InvalidInput) -> InvalidInput | None:
    """A better word for a key that is spelt right, but belongs under another heading or to another game."""
    key, standard = error.values["typed"], rulebook.full_rules(None)
    if key in standard or key == "edition":
        return InvalidInput("rulesfile-belongs-on-top", key=key, where=error.values["where"])
    optional = rulebook.values.optional
    for heading, section in standard.items():
        if isinstance(section, dict) and key in [*section, *optional.get(heading, [])]:
            return InvalidInput("rulesfile-belongs-under", key=key, heading=heading)
    for heading, names in optional.items():
        if error.values["where"] == f"rules.{heading}" and set() < _words(key) <= _words(" ".join(names)):
            return InvalidInput(f"rulesfile-{rulebook.name}-no-such-card", key=key)
    for other in RULEBOOKS.values():
        if _accepts(other, table):
            titles = {"owner": say(f"{other.name}-title"), "wanted": say(f"{rulebook.name}-title")}
            return InvalidInput("rulesfile-other-game", **titles)
    return None


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def _accepts(rulebook: Rulebook, table: Json) -> bool:
    try:
        rulebook.values.read(table)
    except InvalidInput:
        return False
    return True
