"""Seats as they are typed on the command line, and as the screens name them."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypeAlias

from rich.text import Text

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput, KaribuError
from karibu.engine.spelling import quoted, unknown
from karibu.lab.arena.entrant import Entrant, entrant
from karibu.table.names import MOST_NAME_CHARACTERS, plain_text
from karibu.table.state import HOST, Seat
from karibu.terminal.layout import SEAT_STYLES, words

# An Entrant runs code, so it comes from the command line alone. A record gives only Seats.
Player: TypeAlias = Seat | Entrant

_PERSON_WORDS = ("me", "you", "human", "person", "friend", "yo", "io")
_WIDEST_LABEL = 16
_OWN_BOT = re.compile(rf"cmd:|.*\.py(?::|$)|[a-z_][\w.]*:|(?i:{'|'.join(LEVELS)}):")
_BETWEEN_SEATS = re.compile(r",(?![A-Za-z_]\w*=)")
_BEFORE_A_PROGRAM = re.compile(r"(?:^|,)\s*(?=cmd:)")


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


def bot_typed(typed: str, seconds: float | None) -> Player:
    name = re.sub(r"(?i)^bot:", "", typed.strip())
    if ":" in name or name.endswith(".py"):
        return entrant(name, seconds)
    if name.lower() not in LEVELS:
        raise unknown("unknown-bot", typed, list(LEVELS))
    return Seat(bot=name.lower())


def seats_typed(lists: Sequence[str], seconds: float | None, usual_level: str = "casual") -> list[Player]:
    """A seat that is just `bot` gets the usual level."""
    return [_seat_typed(word, seconds, usual_level) for listed in lists for word in _split(listed)]


def _split(listed: str) -> list[str]:
    """A comma before `name=` parts a bot's options, and a program's command runs to the end."""
    first, *program = _BEFORE_A_PROGRAM.split(listed, maxsplit=1)
    return program if program and not first else [*_BETWEEN_SEATS.split(first), *program]


def _seat_typed(typed: str, seconds: float | None, usual_level: str) -> Player:
    text = " ".join(typed.split())
    kind, _, rest = text.partition(":")
    if kind.lower() in _PERSON_WORDS:
        return _person(rest.strip())
    if kind.lower() == "bot" or _OWN_BOT.match(text):
        return bot_typed(typed if rest or kind.lower() != "bot" else usual_level, seconds)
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
        return words("bot", level=seat.bot) if seat.bot in LEVELS else str(seat.bot)
    return seat.name or words("you" if alone else "player")


def _shortened(name: str) -> str:
    text = Text(name)
    text.truncate(_WIDEST_LABEL, overflow="ellipsis")
    return text.plain
