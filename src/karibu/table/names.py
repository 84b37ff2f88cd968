"""Names and other text that people type for each other to read."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from karibu.engine.errors import InvalidInput

MOST_NAME_CHARACTERS = 40

# These reorder the text around them, and could make one player's words look like another's.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and signs that show as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def plain_text(text: str, most: int) -> str:
    """A name or a line of chat, fit to show in a page or a terminal."""
    if len(text) > most:
        raise InvalidInput("server-text-too-long", most=most)
    text = text.replace("\t", " ")
    for character in text:
        category = unicodedata.category(character)
        if category in ("Cc", "Cs") or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES:
            raise InvalidInput("server-text-not-plain")
    if not as_read(text):
        raise InvalidInput("server-text-empty")
    return " ".join(text.split())


def distinct_name(typed: str, taken: Iterable[str | None], most: int) -> str:
    """The name, with a number after it if it reads like one that is taken."""
    name = plain_text(typed, most)
    others = {as_read(other) for other in taken if other}
    if as_read(name) not in others:
        return name
    numbered = (f"{name[: max(0, most - 2)].rstrip()} {number}".lstrip() for number in count(2))
    return next(each for each in numbered if as_read(each) not in others)


def as_read(text: str) -> str:
    """Without case, spaces and what does not show."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", text.translate(dict.fromkeys(map(ord, _BLANKS))))
        if unicodedata.category(character) not in ("Zs", "Zl", "Zp", "Cf")
    ).casefold()
