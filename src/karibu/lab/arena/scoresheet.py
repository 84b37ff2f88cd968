"""The game in progress, in memory that can still be read when the referee's process hangs or dies."""

import ctypes
from collections.abc import Callable

from karibu.engine.game import Game
from karibu.engine.record import header_text, moves_text
from karibu.engine.state import NOBODY
from karibu.games.registry import RULEBOOKS
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.results import Forfeit, GameSummary, Played, Timing
from karibu.text.wording import printable

_SEATS = max(rulebook.max_players for rulebook in RULEBOOKS.values())
# Shared memory is a file, which a limit on files' size could refuse. So the sheet stays under 512 bytes.
_ROOM_FOR_MOVES = 256


class Scoresheet(ctypes.Structure):
    """`seat` is the last whose bot was called on, and `calls` rises with every call.

    `programs` has the process ids of the `cmd:` bots, and `text` the latest moves.
    """

    _fields_ = (
        ("seat", ctypes.c_int),
        ("calls", ctypes.c_int64),
        ("loading", ctypes.c_bool),
        ("decisions", ctypes.c_int64 * _SEATS),
        ("seconds", ctypes.c_double * _SEATS),
        ("longest", ctypes.c_double * _SEATS),
        ("programs", ctypes.c_uint32 * _SEATS),
        ("text", ctypes.c_char * _ROOM_FOR_MOVES),
    )

    text: bytes

    def clear(self) -> None:
        ctypes.memset(ctypes.addressof(self), 0, ctypes.sizeof(self))
        self.seat = NOBODY

    def call_on(self, seat: int) -> None:
        self.calls += 1
        self.seat = seat

    def add_decision(self, seat: int, seconds: float) -> None:
        self.decisions[seat] += 1
        self.seconds[seat] += seconds
        if seconds > self.longest[seat]:
            self.longest[seat] = seconds

    def add_move(self, move: str, hand_over: Callable[[bytes], None]) -> None:
        """The lines are handed over whenever the sheet is full."""
        lines = self.text + " ".join(move.split()).encode() + b"\n"
        if len(lines) >= _ROOM_FOR_MOVES:
            hand_over(lines)
            lines = b""
        self.text = lines

    def closed(self, contest: Contest, number: int, game: Game, forfeit: Forfeit | None) -> Played:
        seats = range(contest.players)
        timings = [Timing(self.decisions[seat], self.seconds[seat], self.longest[seat]) for seat in seats]
        summary = GameSummary(number, None if forfeit else game.result, forfeit, timings)
        if not contest.keeps_records:
            return Played(summary, None)
        return Played(summary, header_text(game, _tags(contest, summary)) + moves_text(game))


def _tags(contest: Contest, summary: GameSummary) -> dict[str, str]:
    tags = {"seed": str(contest.deal_seed(summary.number))}
    for seat, place in enumerate(contest.seating(summary.number)):
        kind, label = contest.entrants[place].kind, contest.label(place)
        tags[f"seat-{seat}"] = f"bot:{kind}"
        if label != kind:
            tags[f"bot-{seat}"] = printable(label)
        tags[f"entrant-{seat}"] = str(place + 1)
    if summary.forfeit:
        tags["forfeit"] = f"{summary.forfeit.seat} {summary.forfeit.cause}"
    if summary.is_draw:
        tags["draw"] = "turns"
    return tags
