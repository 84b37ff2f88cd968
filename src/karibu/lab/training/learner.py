"""Fits the small net to examples, by Adam. NumPy is all that it takes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from karibu.bots.net.weight_file import Floats, Weights, shapes

BATCH = 256
_MOMENTUM, _SQUARE_MOMENTUM = 0.9, 0.999
_DECAY = 0.1
# The weights that play are an average over about this many steps, which smooths out the noise of each.
_AVERAGED_STEPS = 600


@dataclass(frozen=True)
class Examples:
    """A row of feature amounts for each target."""

    amounts: NDArray[np.int8]
    targets: Floats


class Learner:
    """`arrays` is its whole state, as a checkpoint keeps it."""

    def __init__(self, arrays: dict[str, Floats]) -> None:
        self.arrays = arrays
        self._names = list(shapes(0))

    @classmethod
    def blank(cls, width: int, random: np.random.Generator) -> "Learner":
        spreads = {"first": 0.03, "second": 0.15, "second_bias": 0.0, "last": 0.1}
        arrays = {"steps": np.zeros(1, np.float32), "scales": np.ones(width, np.float32)}
        arrays["centres"] = np.zeros(width, np.float32)
        for name, shape in shapes(width).items():
            arrays[name] = (spreads[name] * random.standard_normal(shape)).astype(np.float32)
            arrays[f"{name}.mean"] = np.zeros(shape, np.float32)
            arrays[f"{name}.square"] = np.zeros(shape, np.float32)
        arrays["first"][:, -1] = 0
        return cls(arrays | {f"{name}.average": arrays[name].copy() for name in spreads})

    @classmethod
    def restored(cls, arrays: dict[str, Floats]) -> "Learner":
        if arrays.keys() != cls.blank(1, np.random.default_rng(0)).arrays.keys():
            raise KeyError("These are not a learner's arrays.")
        return cls(arrays)

    def fit_scales(self, examples: Examples) -> None:
        """Bring each feature's usual amount near 1, and its mean to 0. The first, a constant, stays."""
        squares = np.square(examples.amounts, dtype=np.float32).sum(axis=0)
        seen = np.count_nonzero(examples.amounts, axis=0)
        self.arrays["scales"] = np.sqrt((seen + 1) / (squares + 1)).astype(np.float32)
        self.arrays["centres"][1:] = examples.amounts[:, 1:].mean(axis=0)

    def weights(self) -> Weights:
        weights = {name: self.arrays[f"{name}.average"].copy() for name in self._names}
        weights["first"] *= self.arrays["scales"][:, None]
        weights["first"][0] -= self.arrays["centres"] @ weights["first"]
        return weights

    def fit(self, examples: Examples, rate: float, random: np.random.Generator) -> float:
        """Go through the examples once, and return the mean squared error."""
        order = random.permutation(len(examples.targets))
        errors = []
        for start in range(0, len(order), BATCH):
            rows = order[start : start + BATCH]
            inputs = examples.amounts[rows].astype(np.float32)
            inputs -= self.arrays["centres"]
            inputs *= self.arrays["scales"]
            error, gradients = self._gradients(inputs, examples.targets[rows])
            self._step(gradients, rate * len(rows) / BATCH)
            errors.append(error)
        return float(np.mean(errors))

    def _gradients(self, inputs: Floats, targets: Floats) -> tuple[float, Weights]:
        """Of the cross-entropy."""
        net = self.arrays
        sums = inputs @ net["first"]
        hidden = np.maximum(sums[:, :-1], 0)
        deep = np.maximum(hidden @ net["second"] + net["second_bias"], 0)
        misses = 0.5 + 0.5 * np.tanh(0.5 * (deep @ net["last"] + sums[:, -1])) - targets
        to_logit = misses / len(targets)
        to_deep = np.outer(to_logit, net["last"]) * (deep > 0)
        sums[:, :-1] = (to_deep @ net["second"].T) * (hidden > 0)
        sums[:, -1] = to_logit
        gradients = {
            "first": inputs.T @ sums,
            "second": hidden.T @ to_deep,
            "second_bias": to_deep.sum(axis=0),
            "last": deep.T @ to_logit,
        }
        return float(np.mean(np.square(misses))), gradients

    def _step(self, gradients: Weights, rate: float) -> None:
        self.arrays["steps"] += 1
        steps = float(self.arrays["steps"][0])
        unbiased = rate * (1 - _SQUARE_MOMENTUM**steps) ** 0.5 / (1 - _MOMENTUM**steps)
        for name, gradient in gradients.items():
            weights, mean, square, average = (
                self.arrays[name + part] for part in ("", ".mean", ".square", ".average")
            )
            # The tiny terms keep idle units' moments from sinking into slow subnormal numbers.
            mean += (1 - _MOMENTUM) * (gradient - mean + 1e-20)
            square += (1 - _SQUARE_MOMENTUM) * (gradient * gradient - square + 1e-20)
            weights *= 1 - rate * _DECAY
            weights -= unbiased * mean / (np.sqrt(square) + 1e-6)
            average += max(1 / _AVERAGED_STEPS, 5 / (steps + 4)) * (weights - average)
