"""Every figure, as CSV."""

import csv
import io
from collections.abc import Iterable

from karibu.lab.stats.differences import Comparison
from karibu.lab.stats.totals import Figure, Totals

_SETTING = ("game", "players", "rules")
_FIGURE = ("topic", "item", "last", "series", "cases", "value", "low", "high")
_FORMULA_MARKS = ("=", "+", "-", "@")


def figures_csv(all_totals: list[Totals]) -> str:
    rows = (
        (*totals.setting, topic, *_cells(figure))
        for totals in all_totals
        for topic in totals.topics
        for figure in totals.figures(topic)
    )
    return _written((*_SETTING, *_FIGURE), rows)


def differences_csv(comparisons: list[Comparison]) -> str:
    rows = (
        (*comparison.other.setting, comparison.base.setting.rules, topic, *_cells(figure))
        for comparison in comparisons
        for topic in comparison.base.topics
        for figure in comparison.figures(topic)
    )
    return _written((*_SETTING, "base_rules", *_FIGURE), rows)


def _cells(figure: Figure) -> tuple[object, ...]:
    item, last, series, (cases, value, interval) = figure
    if isinstance(item, str) and item.startswith(_FORMULA_MARKS):
        item = f"'{item}"  # Or a spreadsheet would run a bot's name.
    numbers = [f"{number:.4f}" for number in (value, *(interval or ()))]
    return item, last, series, cases, *[*numbers, "", ""][:3]


def _written(columns: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([columns, *rows])
    return text.getvalue()
