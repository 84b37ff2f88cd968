"""`karibu replay`: checks a record, and shows its game."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from karibu.text import say

GameOption = Annotated[int | None, typer.Option("--game", metavar="N", help=say("terminal-help-game-number"))]


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("terminal-help-record"))],
    step: Annotated[bool, typer.Option("--step", help=say("terminal-help-step"))] = False,
    seat: Annotated[int | None, typer.Option(metavar="N", help=say("terminal-help-seat"))] = None,
    number: GameOption = None,
) -> None:
    from karibu.terminal.playback import Playback
    from karibu.terminal.records import chosen_record
    from karibu.terminal.saves import read_record
    from karibu.terminal.screen import Screen

    screen = Screen()
    with suppress(EOFError):
        record, _ = chosen_record(read_record(file), file, number, screen)
        playback = Playback(record, seat, screen)
        if step:
            playback.step()
        else:
            playback.show()
