"""`karibu train GAME`: teaches the search's net from nothing."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from karibu.bots.registry import games_with_bots
from karibu.cli.progress import progress_bar
from karibu.cli.rules import RulesOption
from karibu.files import data_folder
from karibu.text import say

if TYPE_CHECKING:
    from karibu.lab.training.checkpoint import Stage
    from karibu.lab.training.stages import StagedRun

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
    small: Annotated[bool, typer.Option("--small", help=say("lab-help-train-small"))] = False,
    start: Annotated[Path | None, typer.Option(metavar="FILE", help=say("lab-help-train-start"))] = None,
    exploit: Annotated[bool, typer.Option("--exploit", help=say("lab-help-train-exploit"))] = False,
) -> None:
    # Before NumPy loads: its matrices here are small, and its threads would fight the workers for the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from karibu.lab.training.course import Course, has_extra

    course = Course(game, rules, games, seed, small, start, exploit)
    folder = out or data_folder() / "training" / course.game
    if not (small or has_extra()):
        print(say("lab-train-no-extra"))
    with course.runs(folder, jobs, ray) as runs:
        try:
            for training in runs:
                _follow(training, folder)
        except KeyboardInterrupt:
            print(say("lab-train-stopped"), file=sys.stderr)
            raise
    print(say("lab-train-done", {"weights": str(training.weights_path), "curve": str(training.curve_path)}))


def _follow(training: "StagedRun", folder: Path) -> None:
    values = {"path": str(folder), "par": f"{training.par:.0%}", "size": training.size}
    print(say("lab-train-start", values), flush=True)
    for earlier in training.state.stages:
        _show(earlier)
    with progress_bar(say("lab-training")) as progress:
        for stage in training.run():
            progress(training.state.rounds / training.rounds)
            if stage:
                _show(stage)


def _show(stage: "Stage") -> None:
    values = {
        "games": f"{stage.games:9,}",
        "bar": ("#" * round(_BAR_WIDTH * stage.against_casual)).ljust(_BAR_WIDTH, "."),
        "casual": f"{stage.against_casual:4.0%}",
        "champion": f"{stage.against_champion or 0:.0%}",
        "verdict": "first" if stage.against_champion is None else "promoted" if stage.promoted else "dropped",
    }
    print(say("lab-train-stage", values), flush=True)
