"""How the figures of one game differ from one set of rules to another."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from karibu.lab.stats.sums import Estimate
from karibu.lab.stats.totals import Figure, Totals


class Comparison(NamedTuple):
    base: Totals
    other: Totals

    def figures(self, name: str) -> Iterator[Figure]:
        """The other's figures less the base's, for the items that both have."""
        width = max(self.base.band_width(name), self.other.band_width(name))
        before = {(figure.item, figure.series): figure.estimate for figure in self.base.figures(name, width)}
        for figure in self.other.figures(name, width):
            if base := before.get((figure.item, figure.series)):
                yield figure._replace(estimate=difference(figure.estimate, base))


def comparisons(all_totals: list[Totals]) -> Iterator[Comparison]:
    """Among the settings of one game and number of players, the base is `standard`, or else the first."""
    bases: dict[tuple[str, int], Totals] = {}
    for totals in sorted(all_totals, key=lambda totals: totals.setting.rules != "standard"):
        base = bases.setdefault((totals.setting.game, totals.setting.players), totals)
        if base is not totals:
            yield Comparison(base, totals)


def difference(one: Estimate, base: Estimate) -> Estimate:
    """By Newcombe's method, which joins the two intervals as those of independent samples."""
    value, cases = one.value - base.value, one.cases + base.cases
    if one.interval is None or base.interval is None:
        return Estimate(cases, value, None)
    below = math.hypot(one.value - one.interval[0], base.interval[1] - base.value)
    above = math.hypot(one.interval[1] - one.value, base.value - base.interval[0])
    return Estimate(cases, value, (value - below, value + above))
