"""`karibu train GAME`: teaches the search's net from nothing."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from karibu.bots.registry import games_with_bots
from karibu.cli.progress import progress_bar
from karibu.cli.rules import RulesOption
from karibu.engine.errors import InvalidInput
from karibu.files import data_folder, writing
from karibu.games.registry import manifest_of
from karibu.rulesfile import read_rules
from karibu.text import say

if TYPE_CHECKING:
    from karibu.lab.training.checkpoint import Stage

_BAR_WIDTH = 20


def train(
    game: Annotated[
        str, typer.Argument(help=say("lab-help-train-game", {"games": ", ".join(games_with_bots())}))
    ],
    games: Annotated[
        int | None, typer.Option(min=100, max=100_000_000, help=say("lab-help-train-games"))
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help=say("lab-help-train-out"))] = None,
    rules: RulesOption = None,
    seed: Annotated[int, typer.Option(min=0, help=say("lab-help-train-seed"))] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=1024, help=say("arena-help-jobs"))] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help=say("arena-help-ray"))] = None,
) -> None:
    # Before NumPy loads: its matrices here are small, and its threads would fight the workers for the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from filelock import FileLock, Timeout

    from karibu.lab.training.checkpoint import Plan
    from karibu.lab.training.run import TrainingRun
    from karibu.workers import workers

    manifest = manifest_of(game)
    manifest.load("bots").evaluator()  # Refused before a folder is made.
    plan = Plan(manifest.name, read_rules(manifest.name, rules), games or manifest.training_games, seed)
    folder = out or data_folder() / "training" / manifest.name
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "checkpoint.lock", timeout=0), workers(jobs, ray) as pool:
            training = TrainingRun(plan, folder, pool)
            print(say("lab-train-start", {"path": str(folder), "par": f"{training.par:.0%}"}))
            for earlier in training.state.stages:
                _show(earlier)
            with progress_bar(say("lab-training")) as progress:
                for stage in training.run():
                    progress(training.state.rounds / training.rounds)
                    if stage:
                        _show(stage)
    except Timeout:
        raise InvalidInput("lab-run-in-progress", path=str(folder)) from None
    print(say("lab-train-done", {"weights": str(training.weights_path), "curve": str(training.curve_path)}))


def _show(stage: "Stage") -> None:
    values = {
        "games": f"{stage.games:9,}",
        "bar": ("#" * round(_BAR_WIDTH * stage.against_casual)).ljust(_BAR_WIDTH, "."),
        "casual": f"{stage.against_casual:4.0%}",
        "champion": f"{stage.against_champion or 0:.0%}",
        "verdict": "first" if stage.against_champion is None else "promoted" if stage.promoted else "dropped",
    }
    print(say("lab-train-stage", values), flush=True)
