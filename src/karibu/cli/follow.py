"""`karibu follow`: a game on the cardboard, entered at the keyboard."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from karibu.cli.rules import RulesOption
from karibu.text import say


def follow(
    what: Annotated[str, typer.Argument(metavar="GAME|FILE", help=say("terminal-help-follow-what"))],
    seats: Annotated[
        str | None, typer.Option(metavar="WHO,WHO", help=say("terminal-help-follow-seats"))
    ] = None,
    rules: RulesOption = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help=say("terminal-help-save"))] = None,
) -> None:
    from karibu.terminal.follow.loop import follow_at
    from karibu.terminal.follow.opening import opened
    from karibu.terminal.screen import Screen

    screen = Screen()
    with suppress(EOFError):
        follow_at(*opened(what, seats, rules, save, screen), screen)
