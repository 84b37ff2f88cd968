"""A view as plain text, for `print(game)` and the environments."""

from io import StringIO

from rich.console import Console

from karibu.drawing.caption import caption, seat_names
from karibu.engine.state import Json
from karibu.table.state import HOST, Seat
from karibu.terminal.board import board_of
from karibu.terminal.screen import WIDTH
from karibu.terminal.seats import SeatNames


def printout(view: Json) -> str:
    board = board_of(view, SeatNames([Seat(HOST, name) for name in seat_names(view)]))
    page = StringIO()
    # Left to itself, Rich would take a notebook or an old Windows console for the place to draw.
    console = Console(
        file=page,
        width=WIDTH,
        color_system=None,
        force_jupyter=False,
        force_terminal=False,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    for part in [*board.table(), *board.open_choice(), caption(view)]:
        console.print(part)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())
