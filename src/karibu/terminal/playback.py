"""Shows a recorded game: all at once, or a move at a time."""

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.errors import InvalidInput
from karibu.engine.record import decode
from karibu.engine.recordlines import read_tags
from karibu.games.starting import replay
from karibu.terminal.boards import board_of, final_score
from karibu.terminal.layout import heading, warning, words
from karibu.terminal.screen import Screen
from karibu.terminal.seats import Company, Seat, seats_tagged
from karibu.terminal.story import open_events, paragraphs
from karibu.text import say


class Playback:
    """A finished game shows its secrets. One that may yet be resumed keeps them, but for a chosen seat's."""

    def __init__(self, record: bytes, seat: int | None, screen: Screen) -> None:
        text = decode(record)
        self._game = game = replay(text)
        if seat is not None and not 0 <= seat < game.players:
            raise InvalidInput("not-in-range", where="--seat", least=0, most=game.players - 1)
        self._company = Company(seats_tagged(read_tags(text), game.players) or [Seat()] * game.players)
        self._seat = seat
        self._screen = screen
        self._open = seat is None and game.to_move is None
        self._events = open_events(game) if self._open else game.events(seat)

    def show(self) -> None:
        game, names = self._game, self._company.names
        about = words("record", game=say(f"{game.name}-title"), players=names, moves=game.move_count)
        self._screen.show(Text(about, "bold"), "", paragraphs(game.name, self._events, self._company), "")
        self._screen.show(*board_of(game.view(self._seat), self._company).table(), *self._outcome())

    def step(self) -> None:
        number: int | None = 0
        while number is not None:
            self._draw(number)
            number = self._next(number)

    def _outcome(self) -> list[RenderableType]:
        seat = self._game.to_move
        if seat is None:
            return final_score(self._game, self._company)
        return ["", Text(words("unfinished", player=self._company.names[seat]), "bold")]

    def _draw(self, number: int) -> None:
        then, last = self._game.at(number), self._game.move_count
        view = then.view(then.to_move if self._open else self._seat)
        events = [event for event in self._events if event["move"] == number]
        self._screen.turn_page()
        self._screen.show(
            *board_of(view, self._company).table(), heading(words("step", move=number, moves=last))
        )
        self._screen.show(paragraphs(then.name, events, self._company, everything=True))
        self._screen.show(*(self._outcome() if number == last else []))

    def _next(self, number: int) -> int | None:
        """The move to show next, or None to stop."""
        last = self._game.move_count
        ways = {
            **dict.fromkeys(("", "n", "next"), number + 1 if number < last else None),
            **dict.fromkeys(("b", "back"), max(0, number - 1)),
            **dict.fromkeys(("e", "end"), last),
            **dict.fromkeys(("q", "quit", "exit", words("word-quit"))),
        }
        while True:
            line = self._screen.ask(words("ask-step")).lower()
            if line in ways:
                return ways[line]
            if line.isdecimal() and int(line) <= last:
                return int(line)
            self._screen.show(warning(words("bad-step", moves=last)))
