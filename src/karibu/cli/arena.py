"""`karibu arena`: bots against bots, over many games."""

import json
import time
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from karibu.bots import LEVELS
from karibu.cli.progress import progress_bar
from karibu.cli.rules import RulesOption
from karibu.engine.state import Json
from karibu.games.registry import MANIFESTS
from karibu.text import say


def _option(name: str, metavar: str) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=say(f"arena-help-{name}"))


def arena(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=say("arena-help-game", {"games": ", ".join(MANIFESTS)}))
    ],
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT", help=say("arena-help-bots", {"levels": list(LEVELS)}))
    ],
    games: Annotated[int | None, _option("games", "N")] = None,
    players: Annotated[int | None, _option("players", "N")] = None,
    seed: Annotated[int | None, _option("seed", "N")] = None,
    rules: RulesOption = None,
    seconds: Annotated[float | None, _option("seconds", "S")] = None,
    iterations: Annotated[int | None, _option("iterations", "N")] = None,
    timeout: Annotated[float, _option("timeout", "S")] = 10,
    jobs: Annotated[int | None, _option("jobs", "N")] = None,
    ray: Annotated[str | None, _option("ray", "ADDRESS")] = None,
    in_process: Annotated[bool, typer.Option("--in-process", help=say("arena-help-in-process"))] = False,
    records: Annotated[Path | None, _option("records", "DIR")] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("lab-help-json"))] = False,
) -> None:
    from karibu.lab.arena.archive import Archive
    from karibu.lab.arena.report import report
    from karibu.lab.arena.running import batches, plan

    contest = plan(
        game, bots, games, seed, rules, players, seconds, iterations, timeout, keeps_records=bool(records)
    )
    archive = None if records is None else Archive(records, contest)
    summaries, began, interrupted = [], time.monotonic(), False
    try:
        with (
            # A bar would draw over a debugger's prompt.
            nullcontext(lambda _: None) if in_process else progress_bar(say("arena-playing")) as progress,
            closing(batches(contest, jobs, ray, in_process)) as finished,
        ):
            progress(0)
            for batch in finished:
                for summary, record in batch:
                    summaries.append(summary)
                    if archive and record:
                        archive.add(summary.number, record)
                progress(len(summaries) / contest.games)
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        # Whatever stops the run, the games that were finished are not lost.
        if summaries or interrupted:
            _print(report(contest, summaries, time.monotonic() - began), as_json)
        if archive:
            archive.check()


def _print(report: Json, as_json: bool) -> None:
    if as_json:
        print(json.dumps(report), flush=True)
    else:
        from karibu.lab.arena.printing import show

        show(report)
