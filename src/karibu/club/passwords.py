"""What will do as a password."""

import unicodedata

from karibu.engine.errors import InvalidInput

LEAST_CHARACTERS = 8
MOST_CHARACTERS = 200


def as_typed_anywhere(password: str) -> bytes:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def require_fit(password: str, name: str) -> None:
    if not LEAST_CHARACTERS <= len(password) <= MOST_CHARACTERS:
        raise InvalidInput("club-password-length", least=LEAST_CHARACTERS, most=MOST_CHARACTERS)
    if password.casefold() == name.casefold():
        raise InvalidInput("club-password-is-name")
