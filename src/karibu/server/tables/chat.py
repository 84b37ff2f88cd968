"""What people write at a table, and the table's own notices."""

import time
import unicodedata

from karibu.server.http.schemas.answers import ChatLine
from karibu.server.services.refusal import Refusal
from karibu.server.settings import Limits
from karibu.server.tables.table import Table

KEPT_LINES = 100

# These reorder the text around them, and could make one player's words look like another's.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and signs that show as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def plain_text(text: str, most: int) -> str:
    """A name or a line of chat, fit to show in a page or a terminal."""
    if len(text) > most:
        raise Refusal(422, "server-text-too-long", most=most)
    text = text.replace("\t", " ")
    for character in text:
        category = unicodedata.category(character)
        if category in ("Cc", "Cs") or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES:
            raise Refusal(422, "server-text-not-plain")
    if all(
        unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf") or character in _BLANKS
        for character in text
    ):
        raise Refusal(422, "server-text-empty")
    return " ".join(text.split())


def say(table: Table, person: int, text: str, seat: int | None, limits: Limits) -> None:
    if seat is None:
        seat = min(table.state.seats_of(person), default=None)
    _add(table, seat, text=plain_text(text, limits.chat_characters))


def announce(table: Table, notice: str, seat: int) -> None:
    _add(table, seat, notice=notice)


def _add(table: Table, seat: int | None, *, text: str | None = None, notice: str | None = None) -> None:
    line = ChatLine(
        number=table.chat[-1].number + 1 if table.chat else 1,
        time=time.time(),
        seat=seat,
        name=None if seat is None else table.state.seats[seat].name,
        text=text,
        notice=notice,
    )
    table.chat = (*table.chat, line)[-KEPT_LINES:]
    table.publish()
