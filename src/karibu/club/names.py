"""Members' names, and when two of them count as the same."""

import re
import unicodedata

from karibu.engine.errors import InvalidInput
from karibu.table.names import as_read, plain_text

# Accents, and the marks that show as nothing. Other marks are the vowels of many scripts, and must stay.
_SLIGHT = re.compile("[\u0300-\u036f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# A small i is a capital I in another case, and that looks like a small L.
_ALIKE_IN_ANOTHER_CASE = str.maketrans({"i": "l", "m": "rn"})


def member_name(typed: str, most: int) -> str:
    """The name as it is kept. It must be able to stand as one part of an address."""
    name = unicodedata.normalize("NFC", plain_text(typed, most))
    if "/" in name or "\\" in name or not any(character.isalnum() for character in as_read(name)):
        raise InvalidInput("club-bad-name")
    return name


def likeness(name: str) -> str:
    """The same text for all names that look alike. It is stored, so a change here needs a migration."""
    plain = "".join(character for character in name if unicodedata.category(character) not in ("Cc", "Cs"))
    models = "".join(map(_model, unicodedata.normalize("NFKD", plain)))
    letters = unicodedata.normalize("NFKD", as_read(_SLIGHT.sub("", models)))
    return letters.translate(_ALIKE_IN_ANOTHER_CASE)


def _model(character: str) -> str:
    """The Latin letter that it looks like in either case, if any."""
    for each in (character, character.swapcase()):
        if (model := _SLIGHT.sub("", _prototype(each))).isascii():
            return model
    return _prototype(character.casefold())


def _prototype(text: str) -> str:
    """What Unicode's list of confusable characters (UTS #39) maps it to."""
    from confusable_homoglyphs.confusables import confusables_data  # A megabyte, read when first needed.

    # The library lists each pair both ways, so a prototype is the one with more look-alikes.
    alike = [text, *(each["c"] for each in confusables_data.get(text, ()))]
    return min(alike, key=lambda each: (-len(confusables_data.get(each, ())), each))
