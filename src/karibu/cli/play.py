"""`karibu play`: a game in the terminal."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from karibu.bots import LEVELS
from karibu.cli.replay import GameOption
from karibu.cli.rules import RulesOption
from karibu.engine.errors import InvalidInput
from karibu.games.registry import RULEBOOKS
from karibu.text import say

_MOST_SECONDS = 600


def _option(name: str, metavar: str, *aliases: str) -> Any:
    about = say(f"terminal-help-{name}", {"levels": ", ".join(LEVELS)})
    return typer.Option(f"--{name}", *aliases, metavar=metavar, help=about)


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=say("terminal-help-game"))] = None,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help=say("terminal-help-resumed"))] = None,
    seats: Annotated[list[str] | None, _option("seats", "WHO,WHO", "--seat")] = None,
    players: Annotated[int | None, _option("players", "N")] = None,
    bot: Annotated[str | None, _option("bot", "LEVEL")] = None,
    rules: RulesOption = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    seconds: Annotated[float | None, _option("seconds", "S")] = None,
    save: Annotated[Path | None, _option("save", "FILE")] = None,
    resume: Annotated[bool, typer.Option("--resume", help=say("terminal-help-resume"))] = False,
    number: GameOption = None,
    position: Annotated[Path | None, _option("position", "FILE")] = None,
    hints: Annotated[bool, typer.Option("--hints", help=say("terminal-help-hints"))] = False,
) -> None:
    from karibu.terminal.play import play_at
    from karibu.terminal.screen import Screen
    from karibu.terminal.setup import PlayOptions, asked, new_table, resumed_table, table_from_position

    if resume and position:
        raise InvalidInput("terminal-position-or-resume")
    if resume and game and file is None and game.lower() not in RULEBOOKS:
        file, game = Path(game), None
    if file and not resume:
        raise InvalidInput("terminal-file-needs-resume", path=file)
    if number is not None and not resume:
        raise InvalidInput("terminal-file-needs-resume", path="--game")
    if seconds is not None and not 0 < seconds <= _MOST_SECONDS:
        raise InvalidInput("terminal-bad-seconds", most=_MOST_SECONDS)
    options, screen = PlayOptions(game, seats, players, bot, rules, seed, seconds, save, number), Screen()
    with suppress(EOFError):
        if resume:
            table = resumed_table(options, file, screen)
        elif position:
            table = table_from_position(options, position)
        else:
            table = new_table(asked(options, screen) if game is None else options)
        play_at(table, screen, hints=hints)
