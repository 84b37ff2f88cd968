"""`karibu bench`: how fast the engines run here."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from karibu import _compiled
from karibu.cli.progress import progress_bar
from karibu.engine.errors import InvalidInput
from karibu.text import say
from karibu.text.wording import numeral

if TYPE_CHECKING:
    from karibu.lab.benchmark import Rates

_LONGEST = 3600


def bench(
    seconds: Annotated[float, typer.Option(help=say("lab-help-bench-seconds"))] = 15,
    as_json: Annotated[bool, typer.Option("--json", help=say("lab-help-json"))] = False,
) -> None:
    from karibu.lab.benchmark import measure

    if not 0 < seconds <= _LONGEST:
        raise InvalidInput("lab-bad-seconds", most=_LONGEST)
    with progress_bar(say("lab-measuring")) as progress:
        rates = measure(seconds, progress)
    if as_json:
        print(json.dumps({"compiled": _compiled.is_running(), "karibu": rates.own, "openspiel": rates.peer}))
    else:
        _show(rates)


def _show(rates: "Rates") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from karibu.lab.benchmark import MEASURES

    heads = [say(f"{game}-title") for game in rates.own] + (["OpenSpiel"] if rates.peer else [])
    table = Table(
        say("lab-a-second"), *(Column(head, justify="right") for head in heads), box=box.SIMPLE_HEAD
    )
    for kind in MEASURES:
        peer = rates.peer_best(kind)
        cells = [
            numeral(own[kind], ",.0f") + (f" {numeral(own[kind] / peer, '.1f')}x" if peer else "")
            for own in rates.own.values()
        ]
        table.add_row(say(f"lab-measure-{kind}"), *cells, *([numeral(peer, ",.0f")] if peer else []))
    console = Console(highlight=False, markup=False)
    console.print(table)
    console.print(say("lab-bench-engine", {"compiled": _compiled.is_running()}))
    console.print(say("lab-bench-peer" if rates.peer else "lab-bench-no-peer"))
