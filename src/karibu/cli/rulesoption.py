"""The `--rules` option of every command that starts games. `rulesfile.read_rules` reads its value."""

from typing import Annotated

import typer

from karibu.text import say

RulesOption = Annotated[
    str | None, typer.Option("--rules", metavar="FILE|PRESET", help=say("rulesfile-help-option"))
]
