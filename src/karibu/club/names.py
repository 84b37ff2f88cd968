"""Members' names, and when two of them count as the same."""

import unicodedata

from karibu.engine.errors import InvalidInput
from karibu.table.names import plain_text


def member_name(typed: str, most: int) -> str:
    """The name as it is kept. It must be able to stand as one part of an address."""
    name = unicodedata.normalize("NFC", plain_text(typed, most))
    if "/" in name or "\\" in name or not any(character.isalnum() for character in name):
        raise InvalidInput("club-bad-name")
    return name


def likeness(name: str) -> str:
    """The same text for all names that look alike."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
