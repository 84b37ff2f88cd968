"""The first figures of each setting, for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table

from karibu.lab.stats import charts
from karibu.lab.stats.survey import Survey
from karibu.text import say

_TOPICS = ("seat", "length", "gift")


def show(survey: Survey) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    for ledger in survey.ledgers:
        figures = [Column(say(f"stats-column-{name}"), justify="right") for name in ("value", "interval")]
        table = Table("", "", *figures, box=box.SIMPLE_HEAD, pad_edge=False)
        for chart in (charts.chart(ledger, name) for name in _TOPICS if name in ledger.topics):
            for place, row in enumerate(chart.rows):
                table.add_row("" if place else chart.title, row.label, row.value, row.interval)
        console.print(charts.heading(ledger), style="bold")
        console.print(table)
