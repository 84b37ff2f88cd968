"""Shares the tries among the options at the search's root, and compares them deal for deal."""

from typing import Final, final

from librt.vecs import append, vec

from karibu.bots.search.tree import Branch, Node

_EPSILON: Final = 1e-6


@final
class Race:
    """Every option's nth try has the same deal. Each is set against the most tried one on the deals that
    both have had, so that luck does not tell them apart.
    """

    def __init__(self, root: Node) -> None:
        self._root = root
        self._reference = root.best()
        # For each option, its total after each number of tries.
        self._totals = {branch: _Totals() for branch in root.branches}

    def next_to_try(self) -> Branch:
        """A try of the best option says nothing until its challenger has had that deal too."""
        best = self._root.best()
        challenger = self._root.most_promising(best)
        return best if best.tries <= challenger.tries else challenger

    def count_try(self, tried: Branch) -> None:
        self._totals[tried].add(tried.total)
        if tried.tries > self._reference.tries:
            self._reference = tried
        reference = self._reference
        totals, level = self._totals[reference].after, reference.mean()
        for branch in self._root.branches:
            prior_weight = max(branch.prior_weight, reference.prior_weight)
            gain = prior_weight * (branch.prior - reference.prior) + branch.total - totals[branch.tries]
            branch.value = level + gain / (prior_weight + float(branch.tries))
            # The reference's later tries may have found a plan that this option lacks.
            if 2 * branch.tries < reference.tries:
                branch.value = min(branch.value, level - _EPSILON)
        self._root.value = self._root.best().value


@final
class _Totals:
    def __init__(self) -> None:
        self.after = vec[float]([0.0])

    def add(self, total: float) -> None:
        self.after = append(self.after, total)
