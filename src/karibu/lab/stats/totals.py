"""The sums of all games of one setting, and the figures that they give."""

from collections import defaultdict
from typing import NamedTuple

from karibu.lab.stats.observing import Observed, Setting, topics_of
from karibu.lab.stats.sums import Estimate, Sums
from karibu.lab.stats.topics import UNNAMED, WHOLE, Items, Kind, Topic

LARGEST_ITEM = 500
"""Larger numbers count as this one, so that there is a limit to the sums."""
MOST_NAMES = 50
"""Further names count as UNNAMED, for the same reason."""
_MOST_BANDS = 16
_BAND_WIDTHS = (1, 2, 5, 10, 20, 50)

Cells = dict[tuple[str | int, str], Sums]


class Figure(NamedTuple):
    """An item that is a number stands for all from it to `last`."""

    item: str | int
    last: int | None
    series: str
    estimate: Estimate


class Totals:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.topics = topics_of(setting.game)
        self.games = 0
        self._cells: dict[str, Cells] = {name: defaultdict(Sums) for name in self.topics}

    def add(self, game: Observed) -> None:
        self.games += 1
        for topic, item, amount, series in game.observations:
            kept = min(item, LARGEST_ITEM) if isinstance(item, int) else item
            cells = self._cells[topic]
            if len(cells) >= MOST_NAMES and self.topics[topic].items is Items.NAMES:
                kept = kept if (kept, series) in cells else UNNAMED
            cells[kept, series].add(game.deal, amount)

    def band_width(self, name: str) -> int:
        """How many neighbouring numbers share a figure. It is 0 if the items are not numbers."""
        cells = self._cells[name]
        return _band_width(cells) if self.topics[name].items is Items.NUMBERS and cells else 0

    def figures(self, name: str, band_width: int = 0) -> list[Figure]:
        """A topic's figures, in the order in which they are shown."""
        topic, cells = self.topics[name], self._cells[name]
        width = band_width or self.band_width(name)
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
    if topic.items is Items.NAMES and figure.item not in topic.order:
        return topic.order.index(UNNAMED) - 0.5, figure.item
    item = figure.item if isinstance(figure.item, int) else topic.order.index(figure.item)
    return item, topic.order.index(figure.series) if figure.series else 0
