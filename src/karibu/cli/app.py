"""The list of commands. A command's module imports what is heavy only when the command runs."""

from typing import Annotated

import typer

from karibu import _compiled
from karibu.cli import flags
from karibu.cli.analyse import analyse
from karibu.cli.arena import arena
from karibu.cli.backup import backup, restore
from karibu.cli.bench import bench
from karibu.cli.follow import follow
from karibu.cli.organiser import organiser
from karibu.cli.play import play
from karibu.cli.puzzles import puzzles
from karibu.cli.ratings import rebuild_ratings
from karibu.cli.replay import replay
from karibu.cli.review import review
from karibu.cli.rules import rules
from karibu.cli.serve import open_table, serve
from karibu.cli.stats import stats
from karibu.cli.train import train
from karibu.text import say
from karibu.text.language import LANGUAGES

app = typer.Typer(
    cls=flags.Group,
    help=say("terminal-help-karibu"),
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(help=say("terminal-help-play"))(play)
app.command(help=say("terminal-help-follow"))(follow)
app.command(help=say("terminal-help-replay"))(replay)
app.command(help=say("terminal-help-review"))(review)
app.command(help=say("terminal-help-analyse"))(analyse)
app.command(help=say("rulesfile-help-command"))(rules)
app.command(help=say("terminal-help-serve"))(serve)
app.command(help=say("club-help-organiser"))(organiser)
app.command(help=say("backup-help"))(backup)
app.command(help=say("backup-help-restore"))(restore)
app.command(help=say("fair-help-rebuild"))(rebuild_ratings)
app.command(help=say("arena-help"))(arena)
app.command(help=say("stats-help"))(stats)
app.command(help=say("lab-help-train"))(train)
app.command(help=say("learn-help-puzzles"))(puzzles)
app.command(help=say("lab-help-bench"))(bench)
for _command in app.registered_commands:
    _command.cls = flags.Command


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(say("terminal-version", {"version": version("karibu"), "compiled": _compiled.is_running()}))
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _karibu(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help=say("terminal-help-version")),
    ] = False,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help=say("terminal-help-lang", {"known": ", ".join(LANGUAGES)})),
    ] = None,
) -> None:
    if context.invoked_subcommand is None:
        open_table(lang)
