"""`karibu arena`: bots against bots, over many games."""

import json
import secrets
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from karibu.bots import LEVELS
from karibu.cli.progress import progress_bar
from karibu.cli.rules import RulesOption
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.text import say


def _option(name: str, metavar: str) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=say(f"arena-help-{name}"))


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=say("arena-help-game"))],
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT", help=say("arena-help-bots", {"levels": list(LEVELS)}))
    ],
    games: Annotated[int, _option("games", "N")] = 120,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    rules: RulesOption = None,
    seconds: Annotated[float | None, _option("seconds", "S")] = None,
    iterations: Annotated[int | None, _option("iterations", "N")] = None,
    timeout: Annotated[float, _option("timeout", "S")] = 10,
    jobs: Annotated[int | None, _option("jobs", "N")] = None,
    ray: Annotated[str | None, _option("ray", "ADDRESS")] = None,
    records: Annotated[Path | None, _option("records", "DIR")] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("lab-help-json"))] = False,
) -> None:
    from karibu.lab.arena.archive import Archive
    from karibu.lab.arena.contest import Contest
    from karibu.lab.arena.entrant import entrant
    from karibu.lab.arena.report import report
    from karibu.lab.arena.schedule import batches
    from karibu.rulesfile import read_rules
    from karibu.workers import workers

    name = rulebook_named(game).name
    entrants = tuple(entrant(bot, seconds, iterations) for bot in bots)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    contest = Contest(name, entrants, games, seed, read_rules(name, rules), timeout, records is not None)
    archive = None if records is None else Archive(records, contest)
    outcomes, began, interrupted = [], time.monotonic(), False
    try:
        with (
            workers(jobs, ray) as pool,
            progress_bar(say("arena-playing")) as progress,
            closing(batches(contest, pool)) as finished,
        ):
            progress(0)
            for batch in finished:
                for outcome, record in batch:
                    if archive and record:
                        archive.add(outcome.number, record)
                    outcomes.append(outcome)
                progress(len(outcomes) / games)
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        # Whatever stops the run, the games that were finished are not lost.
        if outcomes or interrupted:
            _print(report(contest, outcomes, time.monotonic() - began), as_json)


def _print(report: Json, as_json: bool) -> None:
    if as_json:
        print(json.dumps(report))
    else:
        from karibu.lab.arena.table import show

        show(report)
