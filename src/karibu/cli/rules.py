"""`karibu rules GAME`: prints a rules file to edit. Every command that starts games shares its `--rules`."""

from typing import Annotated

import typer

from karibu.text import say

RulesOption = Annotated[
    str | None, typer.Option("--rules", metavar="FILE|PRESET", help=say("rulesfile-help-option"))
]


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=say("rulesfile-help-game"))],
    start_from: RulesOption = None,
) -> None:
    from karibu.rulesfile import commented, read_rules

    print(commented(game, read_rules(game, start_from)), end="")
