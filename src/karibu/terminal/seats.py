"""Who sits where: as it is typed on the command line, and as a record's tags keep it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from rich.text import Text

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted, unknown
from karibu.terminal.layout import SEAT_STYLES, words
from karibu.text.wording import printable

USUAL_LEVEL = "casual" if "casual" in LEVELS else LEVELS[-1]
_PERSON_WORDS = ("me", "you", "human", "person", "friend", "yo", "io")
_LONGEST_NAME = 16


@dataclass(frozen=True)
class Seat:
    """A bot of some level, or with no level a person, who may have a name."""

    level: str | None = None
    name: str = ""

    def __str__(self) -> str:
        return f"bot:{self.level}" if self.level else f"person:{self.name}".removesuffix(":")


class Company:
    """All the seats of one game."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = list(seats)
        self.people = [place for place, seat in enumerate(seats) if seat.level is None]
        self.letters = ascii_uppercase[: len(seats)]
        plain = [self._plain_name(place) for place in range(len(seats))]
        self.names = [
            name if plain.count(name) == 1 else f"{name} {letter}"
            for name, letter in zip(plain, self.letters, strict=True)
        ]

    def label(self, seat: int) -> Text:
        return Text(self.names[seat], SEAT_STYLES[seat])

    def tags(self) -> dict[str, str]:
        return {f"seat-{place}": str(seat) for place, seat in enumerate(self.seats)}

    def _plain_name(self, place: int) -> str:
        seat = self.seats[place]
        if seat.level:
            return words("bot", level=seat.level)
        return seat.name or words("you" if len(self.people) == 1 else "player")


def level_named(typed: str) -> str:
    level = typed.strip().lower().removeprefix("bot:")
    if level not in LEVELS:
        raise unknown("unknown-bot", typed, list(LEVELS))
    return level


def seats_typed(lists: Sequence[str]) -> list[Seat]:
    return [seat_typed(word) for listed in lists for word in listed.split(",")]


def seat_typed(typed: str) -> Seat:
    text = " ".join(typed.split())
    kind, _, rest = text.partition(":")
    if kind.lower() in _PERSON_WORDS:
        return _person(rest.strip())
    if kind.lower() == "bot":
        return Seat(level_named(rest or USUAL_LEVEL))
    if text.lower() in LEVELS:
        return Seat(text.lower())
    # A name needs its capital, so that a mistyped level never becomes a person.
    if not text or text[0].islower() or text[0].isdigit():
        raise InvalidInput("terminal-unknown-seat", typed=quoted(text), levels=", ".join(LEVELS))
    return _person(text)


def seats_tagged(tags: Mapping[str, str], players: int) -> list[Seat] | None:
    """The seats that a record names, unless one is missing or makes no sense here."""
    try:
        return [seat_typed(tags[f"seat-{place}"]) for place in range(players)]
    except (KeyError, InvalidInput):
        return None


def _person(name: str) -> Seat:
    if Text(name).cell_len > _LONGEST_NAME or len(name) > 2 * _LONGEST_NAME or printable(name) != name:
        raise InvalidInput("terminal-bad-name", typed=quoted(name), most=_LONGEST_NAME)
    return Seat(name=name)
