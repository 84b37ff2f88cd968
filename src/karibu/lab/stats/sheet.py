"""Every figure, as CSV. It holds no text of a user's, which a spreadsheet could take for a formula."""

import csv
import io
from collections.abc import Iterator

from karibu.lab.stats.ledger import Ledger

_COLUMNS = ("game", "players", "rules", "topic", "item", "last", "series", "cases", "value", "low", "high")


def as_csv(ledgers: list[Ledger]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *(row for ledger in ledgers for row in _rows(ledger))])
    return text.getvalue()


def _rows(ledger: Ledger) -> Iterator[tuple[object, ...]]:
    for topic in ledger.topics:
        for item, last, series, (cases, value, interval) in ledger.figures(topic):
            numbers = [f"{number:.4f}" for number in (value, *(interval or ()))]
            yield *ledger.setting, topic, item, last, series, cases, *[*numbers, "", ""][:3]
