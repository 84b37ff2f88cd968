"""The game in progress, in memory that can still be read when the referee's process hangs or dies."""

import ctypes

from karibu.engine.game import Game
from karibu.engine.record import header_text, moves_text
from karibu.engine.state import NOBODY
from karibu.games.registry import RULEBOOKS
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.outcome import Forfeit, Outcome, Played, Thinking

_SEATS = max(rulebook.max_players for rulebook in RULEBOOKS.values())
# Many times what 500 turns take. Only a record of a hang or a crash would be cut short.
_ROOM_FOR_MOVES = 1 << 20


class Scoresheet(ctypes.Structure):
    """`seat` is the last whose bot was called on, and `calls` rises with every call."""

    _fields_ = (
        ("seat", ctypes.c_int),
        ("calls", ctypes.c_int64),
        ("loading", ctypes.c_bool),
        ("decisions", ctypes.c_int64 * _SEATS),
        ("seconds", ctypes.c_double * _SEATS),
        ("longest", ctypes.c_double * _SEATS),
        ("written", ctypes.c_int),
        ("text", ctypes.c_char * _ROOM_FOR_MOVES),
    )

    def clear(self) -> None:
        ctypes.memset(ctypes.addressof(self), 0, Scoresheet.text.offset)
        self.seat = NOBODY

    def call_on(self, seat: int) -> None:
        self.calls += 1
        self.seat = seat

    def add_thought(self, seat: int, seconds: float) -> None:
        self.decisions[seat] += 1
        self.seconds[seat] += seconds
        if seconds > self.longest[seat]:
            self.longest[seat] = seconds

    def add_move(self, move: str) -> None:
        line = " ".join(move.split()).encode() + b"\n"
        if self.written + len(line) <= _ROOM_FOR_MOVES:
            ctypes.memmove(self._text_address() + self.written, line, len(line))
            self.written += len(line)

    def moves(self) -> list[str]:
        return ctypes.string_at(self._text_address(), self.written).decode().splitlines()

    def closed(self, contest: Contest, number: int, game: Game, forfeit: Forfeit | None) -> Played:
        seats = range(contest.players)
        thinking = [Thinking(self.decisions[seat], self.seconds[seat], self.longest[seat]) for seat in seats]
        outcome = Outcome(number, None if forfeit else game.result, forfeit, thinking)
        if not contest.keeps_records:
            return Played(outcome, None)
        return Played(outcome, header_text(game, _tags(contest, outcome)) + moves_text(game))

    def _text_address(self) -> int:
        return ctypes.addressof(self) + Scoresheet.text.offset


def _tags(contest: Contest, outcome: Outcome) -> dict[str, str]:
    tags = {"seed": str(contest.deal_seed(outcome.number))}
    for seat, place in enumerate(contest.seating(outcome.number)):
        tags[f"seat-{seat}"] = f"bot:{contest.entrants[place].kind}"
        tags[f"entrant-{seat}"] = str(place + 1)
    if outcome.forfeit:
        tags["forfeit"] = f"{outcome.forfeit.seat} {outcome.forfeit.cause}"
    if outcome.is_draw:
        tags["draw"] = "turns"
    return tags
