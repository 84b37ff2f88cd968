"""What happened in a game: its events as paragraphs, and how it came out."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.state import Json
from karibu.table import projection
from karibu.table.table import Table
from karibu.terminal.board import Board, board_of
from karibu.terminal.layout import QUIET, SEAT_STYLES, grid, heading, words
from karibu.terminal.seats import SeatNames


def paragraphs(board: Board, events: Sequence[Json], *, everything: bool = False) -> RenderableType:
    """One paragraph for each run of a player's doings."""
    rows = []
    told = events if everything else filter(board.is_news, events)
    for seat, run in groupby(told, key=lambda event: event["seat"]):
        name = "" if seat is None else board.seats.names[seat]
        mark = Text("·", QUIET) if seat is None else Text("\u203a", SEAT_STYLES[seat])
        rows.append((mark, Text(" ".join(board.sentences(run, name)))))
    return grid(rows, gap=1)


def ending(table: Table, seats: SeatNames) -> list[RenderableType]:
    """The table's outcome, under the final score if the game was played out."""
    game, outcome = table.game, table.state.ending
    assert outcome is not None
    parts: list[RenderableType] = [heading(words("final-score" if game.result else "game-ended"))]
    board = board_of(projection.view(table, None), seats)
    if game.result:
        parts += board.final_score(game.at(0).view(None), projection.events(table, None, 0))
    if outcome.reason == "too-long":
        parts.append(words("too-long"))
    for name, its in zip(seats.names, table.state.seats, strict=True):
        if its.resigned:
            parts.append(words("out-of-time" if its.out_of_time else "resigned", player=name))
    for seat in outcome.winners:
        won = board.victory(seat) if game.result else words("won", player=seats.names[seat])
        parts.append(Text(won, "bold"))
    return [*parts, *([words("assisted")] if game.assisted else [])]
