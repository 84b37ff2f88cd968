"""Seats as they are typed on the command line, and as the screens name them."""

from collections.abc import Sequence
from string import ascii_uppercase

from rich.text import Text

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput, KaribuError
from karibu.engine.spelling import quoted, unknown
from karibu.table.names import MOST_NAME_CHARACTERS, plain_text
from karibu.table.state import HOST, Seat
from karibu.terminal.layout import SEAT_STYLES, words

USUAL_LEVEL = "casual"
_PERSON_WORDS = ("me", "you", "human", "person", "friend", "yo", "io")
_WIDEST_LABEL = 16


class SeatNames:
    """What each seat is called. A seat that is None is one that a record says nothing of."""

    def __init__(self, seats: Sequence[Seat | None]) -> None:
        self.letters = ascii_uppercase[: len(seats)]
        people = sum(seat is None or seat.person is not None for seat in seats)
        names = [_name(seat, alone=people == 1) for seat in seats]
        self.names = self._told_apart(names)
        self._labels = self._told_apart([_shortened(name) for name in names])

    def label(self, seat: int) -> Text:
        """The name in its colour, short enough for a column."""
        return Text(self._labels[seat], SEAT_STYLES[seat])

    def _told_apart(self, names: list[str]) -> list[str]:
        lettered = zip(names, self.letters, strict=True)
        return [name if names.count(name) == 1 else f"{name} {letter}" for name, letter in lettered]


def level_named(typed: str) -> str:
    level = typed.strip().lower().removeprefix("bot:")
    if level not in LEVELS:
        raise unknown("unknown-bot", typed, list(LEVELS))
    return level


def seats_typed(lists: Sequence[str]) -> list[Seat]:
    return [_seat_typed(word) for listed in lists for word in listed.split(",")]


def _seat_typed(typed: str) -> Seat:
    text = " ".join(typed.split())
    kind, _, rest = text.partition(":")
    if kind.lower() in _PERSON_WORDS:
        return _person(rest.strip())
    if kind.lower() == "bot":
        return Seat(bot=level_named(rest or USUAL_LEVEL))
    if text.lower() in LEVELS:
        return Seat(bot=text.lower())
    # A name needs its capital, so that a mistyped level never becomes a person.
    if not text or text[0].islower() or text[0].isdigit():
        raise InvalidInput("terminal-unknown-seat", typed=quoted(text), levels=", ".join(LEVELS))
    return _person(text)


def _person(name: str) -> Seat:
    try:
        return Seat(HOST, plain_text(name, MOST_NAME_CHARACTERS)) if name else Seat(HOST)
    except KaribuError:
        raise InvalidInput("terminal-bad-name", typed=quoted(name), most=MOST_NAME_CHARACTERS) from None


def _name(seat: Seat | None, *, alone: bool) -> str:
    if seat is None:
        return words("player")
    if seat.person is None:
        return words("bot", level=seat.bot)
    return seat.name or words("you" if alone else "player")


def _shortened(name: str) -> str:
    text = Text(name)
    text.truncate(_WIDEST_LABEL, overflow="ellipsis")
    return text.plain
