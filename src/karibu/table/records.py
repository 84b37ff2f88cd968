"""What a table adds to a record: who sat where, the clocks, who is out, and an early ending.

tag seat-0 person:Ana
tag seat-1 bot:casual
tag clock 600+10
tag clock-0 591.5 570.2
tag resigned 0
tag ending resigned
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.record import header_text, moves_text
from karibu.engine.recordlines import read_tags
from karibu.engine.seatrecord import writer
from karibu.games.starting import replay
from karibu.table.ending import played_out
from karibu.table.names import plain_text
from karibu.table.state import HOST, Ending, Seat, State
from karibu.table.table import Table

_OWN_TAG = re.compile(r"seat-\d+|resigned|out-of-time|ending")
_CLOCK_TAG = re.compile(r"clock(-\d+)?")
_PERSON_WORDS = ("person", "me", "you", "human", "friend", "yo", "io")
# A server may allow longer names than the usual ones.
_LONGEST_NAME = 200


def record(table: Table) -> str:
    return header_text(table.game, tags_of(table.state)) + table.log.lines()


def nameless(table: Table) -> str:
    state = table.state.copy()
    for seat in state.seats:
        seat.name = None
    return header_text(table.game, tags_of(state)) + table.log.lines()


def with_names(record: str, names: Sequence[str | None]) -> str:
    """A nameless record, with those names by seat."""
    game, tags = replay(record), dict(read_tags(record))
    tags |= {f"seat-{number}": f"person:{name}" for number, name in enumerate(names) if name}
    return header_text(game, tags) + moves_text(game)


def seat_record(table: Table, seat: int) -> str:
    return writer.seat_record(table.game, seat, tags_of(table.state))


def tags_of(state: State) -> dict[str, str]:
    # The clocks of the record that the table was opened from give way to the table's own.
    tags = {key: text for key, text in state.tags.items() if not (state.clocks and _CLOCK_TAG.fullmatch(key))}
    for number, seat in enumerate(state.seats):
        is_bot = seat.bot and seat.person is None
        tags[f"seat-{number}"] = f"bot:{seat.bot}" if is_bot else f"person:{seat.name or ''}"
    tags |= _clock_tags(state)
    for key, late in ("resigned", False), ("out-of-time", True):
        if out := [
            str(n) for n, seat in enumerate(state.seats) if seat.resigned and seat.out_of_time == late
        ]:
            tags[key] = " ".join(out)
    if state.ending and state.ending.reason != "played":
        tags["ending"] = state.ending.reason
    return tags


def foreign_tags(tags: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in tags.items() if not _OWN_TAG.fullmatch(key)}


def seats_tagged(tags: Mapping[str, str], players: int) -> list[Seat | None]:
    """None for a seat that the tags leave out, or give to anything but a person or a built-in bot."""
    return [_seat(tags.get(f"seat-{number}", "")) for number in range(players)]


def resigned_seats(tags: Mapping[str, str], players: int) -> list[int]:
    """With those that ran out of time. None have, if the tags say that all have."""
    seats = sorted({*_seats_in(tags.get("resigned", ""), players), *seats_out_of_time(tags, players)})
    return seats if len(seats) < players else []


def seats_out_of_time(tags: Mapping[str, str], players: int) -> list[int]:
    return _seats_in(tags.get("out-of-time", ""), players)


def ending_of(game: Game, tags: Mapping[str, str]) -> Ending | None:
    resigned = resigned_seats(tags, game.players)
    staying = [number for number in range(game.players) if number not in resigned]
    if result := game.result:
        return played_out(result, staying)
    reason = tags.get("ending", "").lower()
    if resigned and (reason in ("resigned", "time") or len(staying) == 1):
        on_time = reason == "time" or (reason != "resigned" and not tags.get("resigned"))
        return Ending("time" if on_time else "resigned", tuple(staying))
    return Ending("too-long", ()) if reason == "too-long" else None


def _clock_tags(state: State) -> dict[str, str]:
    control = state.time_control
    if control is None:
        return {}
    tags = {"clock": f"{control.days}d" if control.days else f"{control.bank:g}+{control.increment or 0:g}"}
    for number, (seat, clock) in enumerate(zip(state.seats, state.clocks, strict=True)):
        if clock.turns and seat.person is not None:
            tags[f"clock-{number}"] = " ".join(f"{seconds:.1f}" for seconds in clock.turns)
    return tags


def _seats_in(tag: str, players: int) -> list[int]:
    words = tag.replace(",", " ").split()
    return [number for number in range(players) if str(number) in words]


def _seat(tag: str) -> Seat | None:
    kind, colon, rest = (part.strip() for part in tag.partition(":"))
    if kind.lower() in _PERSON_WORDS:
        return _person(rest)
    level = (rest if kind.lower() == "bot" else tag).lower()
    if level in LEVELS:
        return Seat(bot=level)
    return _person(tag) if tag and not colon and not tag[0].islower() else None


def _person(name: str) -> Seat:
    with suppress(InvalidInput):
        return Seat(HOST, plain_text(name, _LONGEST_NAME))
    return Seat(HOST)
