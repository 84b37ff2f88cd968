"""`karibu rules GAME`: prints a rules file to edit."""

from typing import Annotated

import typer

from karibu.cli.rulesoption import RulesOption
from karibu.text import say


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=say("rulesfile-help-game"))],
    start_from: RulesOption = None,
) -> None:
    from karibu.rulesfile import commented, read_rules

    print(commented(game, read_rules(game, start_from)), end="")
