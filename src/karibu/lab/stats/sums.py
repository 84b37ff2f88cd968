"""Running sums that give a mean and its 95% interval.

Games that share a deal are not independent. So each deal falls into one of a fixed number of batches, and an
interval comes from how much the batches disagree. That takes the same room for any number of games.
"""

import math
from typing import NamedTuple, Self

import numpy as np

from karibu.lab.arena.intervals import student_t, wilson

BATCHES = 200


class Estimate(NamedTuple):
    """One batch alone gives no interval."""

    cases: int
    value: float
    interval: tuple[float, float] | None


class Sums:
    def __init__(self) -> None:
        self.cases = np.zeros(BATCHES, np.int64)
        self.amounts = np.zeros(BATCHES, np.int64)

    def add(self, deal: int, amount: int) -> None:
        self.cases[deal % BATCHES] += 1
        self.amounts[deal % BATCHES] += amount

    def __iadd__(self, other: "Sums") -> Self:
        self.cases += other.cases
        self.amounts += other.amounts
        return self

    def mean(self) -> Estimate:
        """By Student's t, and never below 0, as no amount is."""
        cases, mean, batches = self._totals()
        if batches < 2:
            return Estimate(cases, mean, None)
        reach = student_t(batches - 1) * math.sqrt(self._variance())
        return Estimate(cases, mean, (max(0.0, mean - reach), mean + reach))

    def share(self, whole: int) -> Estimate:
        """By Wilson's interval, for as many independent cases as these are worth."""
        cases, mean, batches = self._totals()
        rate = mean / whole
        if batches < 2:
            return Estimate(cases, rate, None)
        # Where all cases went one way, nothing shows that those of a batch are worth more than one.
        worth = float(batches)
        if 0 < rate < 1:
            effect = self._variance() / whole**2 / (rate * (1 - rate) / cases)
            # One batch's worth of independence keeps a few that happen to agree from claiming certainty.
            worth = cases * batches / ((batches - 1) * effect + 1)
        return Estimate(cases, rate, wilson(rate, worth, batches - 1))

    def share_of(self, everything: "Sums") -> Estimate:
        """These amounts, as a part of those."""
        part = Sums()
        part.cases, part.amounts = everything.amounts, self.amounts
        return part.share(1)

    def _totals(self) -> tuple[int, float, int]:
        cases = int(self.cases.sum())
        return cases, int(self.amounts.sum()) / cases, int(np.count_nonzero(self.cases))

    def _variance(self) -> float:
        cases, mean, batches = self._totals()
        return float(((self.amounts - mean * self.cases) ** 2).sum()) * batches / (batches - 1) / cases**2
