"""The sums of all games of one setting, and the figures that they give."""

from collections import defaultdict
from typing import NamedTuple

from karibu.lab.stats.observing import Observed, Setting, topics_of
from karibu.lab.stats.sums import Estimate, Sums
from karibu.lab.stats.topics import WHOLE, Items, Kind, Topic

LARGEST_ITEM = 500
"""Larger numbers count as this one, so that there is a limit to the sums."""
_MOST_BANDS = 16
_BAND_WIDTHS = (1, 2, 5, 10, 20, 50)

Cells = dict[tuple[str | int, str], Sums]


class Figure(NamedTuple):
    """An item that is a number stands for all from it to `last`."""

    item: str | int
    last: int | None
    series: str
    estimate: Estimate


class Ledger:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.topics = topics_of(setting.game)
        self.games = 0
        self._cells: dict[str, Cells] = {name: defaultdict(Sums) for name in self.topics}

    def add(self, game: Observed) -> None:
        self.games += 1
        for topic, item, amount, series in game.observations:
            kept = min(item, LARGEST_ITEM) if isinstance(item, int) else item
            self._cells[topic][kept, series].add(game.deal, amount)

    def figures(self, name: str) -> list[Figure]:
        """A topic's figures, in the order in which they are shown."""
        topic, cells = self.topics[name], self._cells[name]
        width = _band_width(cells) if topic.items is Items.NUMBERS and cells else 0
        banded: Cells = defaultdict(Sums)
        everything = Sums()
        for (item, series), sums in cells.items():
            banded[int(item) // width * width if width else item, series] += sums
            everything += sums
        figures = [
            Figure(item, int(item) + width - 1 if width else None, series, _estimate(topic, sums, everything))
            for (item, series), sums in banded.items()
        ]
        return sorted(figures, key=lambda figure: _place(topic, figure))


def _band_width(cells: Cells) -> int:
    numbers = [int(item) for item, _ in cells]
    return next(
        width for width in _BAND_WIDTHS if max(numbers) // width - min(numbers) // width < _MOST_BANDS
    )


def _estimate(topic: Topic, sums: Sums, everything: Sums) -> Estimate:
    if topic.kind is Kind.MEAN:
        return sums.mean()
    return sums.share_of(everything) if topic.kind is Kind.SPREAD else sums.share(WHOLE)


def _place(topic: Topic, figure: Figure) -> tuple[float, int | str]:
    if topic.items is Items.CARDS:
        return -figure.estimate.value, figure.item
    item = figure.item if isinstance(figure.item, int) else topic.order.index(figure.item)
    return item, topic.order.index(figure.series) if figure.series else 0
