"""`karibu review`: the coach goes over a game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from karibu.cli.progress import progress_bar
from karibu.cli.replay import GameOption
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.text import say


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("terminal-help-record"))],
    seat: Annotated[int | None, typer.Option(metavar="N", help=say("terminal-help-review-seat"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("terminal-help-review-json"))] = False,
    play_from: Annotated[
        int | None, typer.Option(metavar="MOVE", help=say("terminal-help-play-from"))
    ] = None,
    number: GameOption = None,
) -> None:
    from karibu.table.reviews import review_record
    from karibu.terminal.coach import doubts, review_sheet
    from karibu.terminal.command_line import command_line
    from karibu.terminal.play import play_at
    from karibu.terminal.records import chosen_record
    from karibu.terminal.saves import read_record
    from karibu.terminal.screen import Screen
    from karibu.terminal.setup import table_from_move

    if play_from is not None and (as_json or seat is not None):
        raise InvalidInput("terminal-play-from-alone")
    screen = Screen()
    try:
        record, number = chosen_record(read_record(file), file, number, screen)
    except EOFError:
        return
    if play_from is not None:
        play_at(table_from_move(record, play_from), screen, hints=True)
        return

    if seat is None and not record.is_over and record.viewer is None:
        raise InvalidInput("terminal-review-unfinished")
    judged = None if seat is None else [bounded(seat, "--seat", 0, record.game.players - 1)]
    with progress_bar(say("terminal-reviewing")) as progress:
        found = review_record(record.text, judged, progress)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    screen.show(*review_sheet(found, record.names), *doubts(record.game.view(None)["rules"]))
    if mistakes := [mistake for verdict in found["verdicts"] for mistake in verdict["mistakes"]]:
        worst = max(mistakes, key=lambda mistake: mistake["loss"])
        which = command_line(str(file)) + ("" if number is None else f" --game {number}")
        screen.show(say("terminal-review-play-on"))
        screen.show_unbroken(f"  karibu review {which} --play-from {worst['at'] + 1}")
