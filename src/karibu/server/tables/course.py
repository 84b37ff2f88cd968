"""A game's course: its record, a move at a time, kept so that the latest moves cost the same in any game.

The engine works out events and record lines by going through a game from its start. So each move here is made
on a game that starts just before it, and the whole game is replayed only for a look further back.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import karibu
from karibu import Game
from karibu.engine.record import header_text, moves_text
from karibu.engine.replay import onward
from karibu.games.starting import guide

Json = dict[str, Any]

RECENT = 8

_UNDO_MARKS = re.compile(r"(?m)^(?:assisted|undone .*)\n")
_AFTER_MARKS = re.compile(r"(?m)^(?=shuffle |roll |stones )|\Z")


class Played(NamedTuple):
    version: int
    seat: int
    chosen: bool
    """Whether a person picked the move from several."""
    lines: str
    """Its part of the record."""

    @property
    def text(self) -> str:
        return self.lines.partition("\n")[0].partition(": ")[2]


@dataclass(frozen=True)
class Course:
    header: str
    moves: tuple[Played, ...]
    now: Game
    """For the present only: its history and its move count are not the whole game's. Never play on it."""
    free_undos: int
    """How many moves the last mover may take back without anyone's consent."""
    recent: tuple[Game, ...] = ()
    """For each of the last few moves, a game of that move alone."""

    @staticmethod
    def of(whole: Game, moves: tuple[Played, ...]) -> "Course":
        free = whole.free_undos(moves[-1].seat) if moves else 0
        return Course(header_text(whole), moves, onward(whole), free)

    @staticmethod
    def replayed(header: str, moves: tuple[Played, ...]) -> "Course":
        return Course.of(karibu.replay(header + "".join(played.lines for played in moves)), moves)

    def after(self, move: str, version: int, *, chosen: bool) -> "Course":
        step, seat = onward(self.now), self.now.to_move
        step.play(move)
        assert seat is not None
        # Outcomes that were undone wait in the header until a move uses them.
        header = _with_marks(self.header, header_text(step)) if "\nundone " in self.header else self.header
        return self._extended(header, Played(version, seat, chosen, moves_text(step)), step)

    def following(self, header: str, played: Played) -> "Course":
        """After a move that another process has made, and stored with that header."""
        start = _with_marks(header_text(onward(self.now)), header)
        return self._extended(header, played, karibu.replay(start + played.lines))

    def cut_to(self, move_count: int) -> "Course":
        whole = self._whole.copy()
        whole.undo(len(self.moves) - move_count)
        return Course.of(whole, self.moves[:move_count])

    def as_assisted(self) -> "Course":
        now = self.now.copy()
        now.assisted = True
        return replace(self, header=_with_marks(self.header, header_text(now)), now=now)

    def record(self) -> str:
        return self.header + "".join(played.lines for played in self.moves)

    def replayed_to(self, move_count: int) -> Game:
        """A game of its own, with the whole history up to that move. Its later chance is fresh."""
        return karibu.replay(self.record()).at(move_count)

    def at(self, move_count: int) -> Game:
        """The game as it stood after so many moves, to look at."""
        back = len(self.moves) - move_count
        if back == 0:
            return self.now
        return self.recent[-back - 1] if back < len(self.recent) else self._whole.at(move_count)

    def shown_to(self, seat: int | None, move_count: int) -> tuple[Json, Json]:
        """A seat's view and its guide. Those of the present are asked for often, so they are kept."""
        kept = self._shown if move_count == len(self.moves) else {}
        if seat not in kept:
            view = self.at(move_count).view(seat)
            kept[seat] = view, guide(view)
        return kept[seat]

    def events(self, seat: int | None, since: int, until: int) -> list[Json]:
        first_recent = len(self.moves) - len(self.recent)
        if since < min(first_recent, until):
            return (self._whole if until == len(self.moves) else self._whole.at(until)).events(seat, since)
        return [
            event | {"move": count + 1}
            for count in range(since, until)
            for event in self.recent[count - first_recent].events(seat)
        ]

    def moves_known_at(self, version: int) -> int:
        """How many of the moves that stand now had been made by that version."""
        return bisect_right(self.moves, version, key=lambda played: played.version)

    def last_decision(self, seats: list[int]) -> int:
        """The number of the last move that a person chose at one of the seats, or 0."""
        if seats:
            for number in range(len(self.moves), 0, -1):
                played = self.moves[number - 1]
                if played.chosen and played.seat in seats:
                    return number
        return 0

    @cached_property
    def _whole(self) -> Game:
        return karibu.replay(self.record())

    @cached_property
    def _shown(self) -> dict[int | None, tuple[Json, Json]]:
        return {}

    def _extended(self, header: str, played: Played, step: Game) -> "Course":
        earlier = self.free_undos if self.moves and self.moves[-1].seat == played.seat else 0
        free = earlier + 1 if step.free_undos(played.seat) else 0
        return Course(header, (*self.moves, played), step, free, (*self.recent, step)[-RECENT:])


def _with_marks(header: str, marked: str) -> str:
    """The header, with the other one's `assisted` and `undone` lines in place of its own."""
    marks = "".join(_UNDO_MARKS.findall(marked))
    return _AFTER_MARKS.sub(lambda _: marks, _UNDO_MARKS.sub("", header), count=1)
