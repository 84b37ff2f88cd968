"""The first figures of each setting, for the terminal."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from karibu.lab.stats import charts
from karibu.lab.stats.observing import stats_of
from karibu.lab.stats.survey import Survey
from karibu.lab.stats.totals import Totals
from karibu.text import say

_HEADLINES = ("seat", "player", "length")


def show(survey: Survey) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    for totals in survey.all_totals:
        console.print(charts.heading(totals), style="bold")
        console.print(_table("value", {name: charts.chart(totals, name).rows for name in _headlines(totals)}))
    for comparison in survey.comparisons:
        rows = {name: charts.differences(comparison, name) for name in _headlines(comparison.base)}
        console.print(charts.comparison_heading(comparison), style="bold")
        console.print(_table("difference", rows))


def _headlines(totals: Totals) -> list[str]:
    names = [*_HEADLINES, *stats_of(totals.setting.game).headlines]
    # A lone player's wins say nothing.
    return [name for name in names if name != "player" or len(totals.figures(name)) > 1]


def _table(column: str, topics: Mapping[str, Sequence[charts.Row | charts.Difference]]) -> Table:
    figures = [
        Column(say(f"stats-column-{name}"), justify="right", no_wrap=True) for name in (column, "interval")
    ]
    table = Table("", Column(overflow="fold"), *figures, box=box.SIMPLE_HEAD, pad_edge=False)
    for name, rows in topics.items():
        for place, row in enumerate(rows):
            table.add_row("" if place else say(f"stats-topic-{name}"), row.label, row.value, row.interval)
    return table
