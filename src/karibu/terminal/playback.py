"""Shows a recorded game: all at once, or a move at a time."""

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.table import projection
from karibu.terminal.board import board_of
from karibu.terminal.layout import heading, warning, words
from karibu.terminal.log import ending, paragraphs
from karibu.terminal.phrasing import is_quit
from karibu.terminal.records import Record
from karibu.terminal.screen import Screen


class Playback:
    """A finished game shows its secrets. One that may yet be resumed keeps them, but for a chosen seat's."""

    def __init__(self, record: Record, seat: int | None, screen: Screen) -> None:
        self._record, self._game = record, record.game
        if seat is not None and not 0 <= seat < self._game.players:
            raise InvalidInput("not-in-range", where="--seat", least=0, most=self._game.players - 1)
        if (viewer := record.viewer) is not None:
            # The other seats' secrets were dealt at random.
            if seat not in (None, viewer):
                raise InvalidInput("seat-record-shows-its-seat", seat=viewer)
            seat = viewer
        self._table = record.table()
        self._seats = record.names
        self._seat = seat
        self._screen = screen
        self._open = seat is None and record.is_over
        self._events = self._open_events() if self._open else projection.events(self._table, seat, 0)

    def show(self) -> None:
        board = board_of(projection.view(self._table, self._seat), self._seats)
        self._screen.show(Text(self._record.summary(), "bold"), "", paragraphs(board, self._events), "")
        self._screen.show(*board.table(), *self._outcome())

    def step(self) -> None:
        number: int | None = 0
        while number is not None:
            self._draw(number)
            number = self._next(number)

    def _open_events(self) -> list[Json]:
        """Each event as its own player saw it."""
        versions = [projection.events(self._table, seat, 0) for seat in range(self._game.players)]
        return [seen[seen[0]["seat"] or 0] for seen in zip(*versions, strict=True)]

    def _outcome(self) -> list[RenderableType]:
        seat = self._table.state.to_move
        if seat is None:
            return ending(self._table, self._seats)
        return ["", Text(words("unfinished", player=self._seats.names[seat]), "bold")]

    def _draw(self, number: int) -> None:
        then, last = self._game.at(number), self._game.move_count
        board = board_of(then.view(then.to_move if self._open else self._seat), self._seats)
        events = [event for event in self._events if event["move"] == number]
        self._screen.turn_page()
        self._screen.show(*board.table(), heading(words("step", move=number, moves=last)))
        self._screen.show(paragraphs(board, events, everything=True))
        self._screen.show(*(self._outcome() if number == last else []))

    def _next(self, number: int) -> int | None:
        """The move to show next, or None to stop."""
        last = self._game.move_count
        ways = {
            **dict.fromkeys(("", "n", "next"), number + 1 if number < last else None),
            **dict.fromkeys(("b", "back"), max(0, number - 1)),
            **dict.fromkeys(("e", "end"), last),
        }
        while not is_quit(line := self._screen.ask(words("ask-step")).lower()):
            if line in ways:
                return ways[line]
            if line.isdecimal() and int(line) <= last:
                return int(line)
            self._screen.show(warning(words("bad-step", moves=last)))
        return None
