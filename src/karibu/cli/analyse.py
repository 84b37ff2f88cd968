"""`karibu analyse`: the coach ranks the moves of one position."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from karibu.cli.replay import GameOption
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.text import say

if TYPE_CHECKING:
    from karibu.engine.game import Game
    from karibu.terminal.screen import Screen


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("terminal-help-analyse-file"))],
    move: Annotated[int | None, typer.Option(metavar="N", help=say("terminal-help-analyse-move"))] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help=say("terminal-help-analyse-seconds"))
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(metavar="N", help=say("terminal-help-analyse-iterations"))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("terminal-help-analyse-json"))] = False,
    number: GameOption = None,
) -> None:
    from karibu.coach import hints
    from karibu.terminal.coach import analysis_sheet
    from karibu.terminal.screen import Screen

    screen = Screen()
    try:
        game, viewer = _game_in(file, number, screen)
    except EOFError:
        return
    if move is not None:
        game = game.at(bounded(move, "--move", 1, game.move_count + 1) - 1)
    if game.to_move is None:
        raise InvalidInput("terminal-analyse-over")
    if viewer not in (None, game.to_move):
        raise InvalidInput("seat-record-analyses-its-seat", seat=viewer, mover=game.to_move)
    view = game.view(game.to_move)
    found = hints.analyse(view, seconds, iterations)
    if as_json:
        print(json.dumps(found, indent=2))
    else:
        screen.show(*analysis_sheet(view, found))


def _game_in(file: Path, number: int | None, screen: "Screen") -> "tuple[Game, int | None]":
    """The game, and the only seat whose knowledge the file holds, if it is a seat's record."""
    from karibu.engine.pasted import read_position
    from karibu.games.starting import from_position, hands_left_out, hands_partly_unknown
    from karibu.terminal.records import chosen_record
    from karibu.terminal.saves import read_record

    data = read_record(file)
    if (position := read_position(data)) is not None:
        # Seeded, since a position may leave its dice or its cards to chance.
        game = from_position(position, seed=0)
        if left_out := hands_left_out(position):
            print(say("position-hands-left-out", {"seats": [seat + 1 for seat in left_out]}), file=sys.stderr)
        if game.to_move in hands_partly_unknown(position):
            print(say("terminal-analyse-hand-dealt", {"seat": game.to_move}), file=sys.stderr)
        return game, None
    record, _ = chosen_record(data, file, number, screen)
    return record.game, record.viewer
