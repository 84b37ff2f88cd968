"""`karibu review`: the coach goes over a game."""

import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from karibu.cli.progress import progress_bar
from karibu.engine.errors import InvalidInput
from karibu.text import say


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("terminal-help-record"))],
    seat: Annotated[int | None, typer.Option(metavar="N", help=say("terminal-help-review-seat"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("terminal-help-review-json"))] = False,
    play_from: Annotated[
        int | None, typer.Option(metavar="MOVE", help=say("terminal-help-play-from"))
    ] = None,
) -> None:
    from karibu.terminal.debrief import Debrief
    from karibu.terminal.saves import read_record
    from karibu.terminal.screen import Screen
    from karibu.terminal.sitting import Sitting

    if play_from is not None and (as_json or seat is not None):
        raise InvalidInput("terminal-play-from-alone")
    debrief, screen = Debrief(read_record(file)), Screen()
    if play_from is not None:
        match = debrief.match_from(play_from)
        try:
            Sitting(match, screen, hints=True).run()
        finally:
            match.file.close()
        return

    with progress_bar(say("terminal-reviewing")) as progress:
        found = debrief.review(seat, progress)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    screen.show(*debrief.sheet(found))
    if mistakes := [mistake for verdict in found["verdicts"] for mistake in verdict["mistakes"]]:
        worst = max(mistakes, key=lambda mistake: mistake["loss"])
        screen.show(say("terminal-review-play-on"))
        screen.show_unbroken(f"  karibu review {shlex.quote(str(file))} --play-from {worst['at'] + 1}")
