"""The search's tree: a seat's decisions, their options, and the decisions that those were seen to lead to."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.moves import Move

_EXPLORATION: Final = 0.024


@final
class Branch:
    """The `prior` is the net's value, and counts for as much as `prior_weight` tries."""

    def __init__(self, option: Move, prior: float, prior_weight: float) -> None:
        self.option: Move = option
        self.prior = prior
        self.prior_weight = prior_weight
        self.value = prior
        self.tries: i64 = 0
        self.total = 0.0
        self.children: dict[int, Node] | None = None

    def mean(self) -> float:
        return (self.prior_weight * self.prior + self.total) / (self.prior_weight + float(self.tries))


@final
class Node:
    def __init__(self, branches: vec[Branch]) -> None:
        self.branches = branches
        self.visits: i64 = 1
        self.value = 0.0

    def best(self) -> Branch:
        best = self.branches[0]
        for branch in self.branches:
            if branch.value > best.value:
                best = branch
        return best

    def most_promising(self, besides: Branch | None) -> Branch:
        bonus = _EXPLORATION * math.sqrt(math.sqrt(float(self.visits)))
        best, best_bound = self.branches[0], -math.inf
        for branch in self.branches:
            bound = branch.value + bonus / math.sqrt(0.5 + float(branch.tries))
            if bound > best_bound and branch is not besides:
                best, best_bound = branch, bound
        return best

    def lead(self) -> float:
        best, second = self.best(), -1.0
        for branch in self.branches:
            if branch is not best:
                second = max(second, branch.value)
        return best.value - second
