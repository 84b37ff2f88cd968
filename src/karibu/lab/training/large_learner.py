"""Fits the large net with JAX. Only a run with the `train` extra imports this."""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from karibu.bots.net.weight_file import Floats, Weights, is_large, shapes
from karibu.lab.training.learner import Examples

BATCH = 512
_DECAY = 0.05
# The weights that play are an average over about this many steps, which smooths out the noise of each.
_AVERAGED_STEPS = 300
_ADAM = optax.chain(optax.scale_by_adam(eps=1e-6), optax.add_decayed_weights(_DECAY))

Arrays = dict[str, jax.Array]
Progress = tuple[Arrays, Arrays, optax.OptState]


class LargeLearner:
    """It learns on features that are centred and scaled, and folds that into the weights that it gives."""

    def __init__(self, centres: Floats, scales: Floats, weights: Weights) -> None:
        self._centres, self._scales = centres, scales
        first = weights["first"] / scales[:, None]
        first[0] += centres @ weights["first"]
        net = jax.tree.map(jnp.asarray, weights | {"first": first})
        self._progress: Progress = (net, jax.tree.map(jnp.copy, net), _ADAM.init(net))

    @classmethod
    def grown(cls, start: Weights, examples: Examples, random: np.random.Generator) -> "LargeLearner":
        """From a net that plays already. A small one gains new units, which at first change no value."""
        amounts = examples.amounts
        squares, seen = np.square(amounts, dtype=np.float32).sum(axis=0), np.count_nonzero(amounts, axis=0)
        scales = np.sqrt((seen + 1) / (squares + 1)).astype(np.float32)
        centres = amounts.mean(axis=0, dtype=np.float32)
        centres[0] = 0  # The first feature is a constant.
        return cls(
            centres, scales, start if is_large(start) else _with_new_units(start, centres, scales, random)
        )

    @classmethod
    def restored(cls, arrays: dict[str, Floats]) -> "LargeLearner":
        blank = {
            name: np.zeros(shape, np.float32) for name, shape in shapes(len(arrays["scales"]), True).items()
        }
        learner = cls(arrays["centres"], arrays["scales"], blank)
        parts, tree = jax.tree.flatten(learner._progress)
        saved = [arrays[f"part.{place}"].reshape(part.shape) for place, part in enumerate(parts)]
        learner._progress = jax.tree.unflatten(tree, [jnp.asarray(part) for part in saved])
        return learner

    @property
    def arrays(self) -> dict[str, Floats]:
        """Its whole state, as a checkpoint keeps it."""
        parts = {
            f"part.{place}": np.array(part) for place, part in enumerate(jax.tree.leaves(self._progress))
        }
        return {"centres": self._centres, "scales": self._scales} | parts

    def weights(self) -> Weights:
        weights = {name: np.array(array) for name, array in self._progress[1].items()}
        weights["first"] *= self._scales[:, None]
        weights["first"][0] -= self._centres @ weights["first"]
        return weights

    def fit(self, examples: Examples, rate: float, random: np.random.Generator) -> None:
        """Go through the examples once."""
        order = random.permutation(len(examples.targets))
        centres, scales = jnp.asarray(self._centres), jnp.asarray(self._scales)
        for start in range(0, len(order) - BATCH + 1, BATCH):
            rows = order[start : start + BATCH]
            batch = examples.amounts[rows], examples.targets[rows]
            self._progress = _step(self._progress, *batch, centres, scales, rate)


def padded(net: Weights, width: int) -> Weights:
    """The same net in the large shape, with zeros for the features and units that it lacks."""
    large = {name: np.zeros(shape, np.float32) for name, shape in shapes(width, large=True).items()}
    (known, hidden), deep = net["first"].shape, len(net["last"])
    large["first"][:known, : hidden - 1], large["first"][:known, -1] = (
        net["first"][:, :-1],
        net["first"][:, -1],
    )
    large["second"][: hidden - 1, :deep] = net["second"]
    large["second_bias"][:deep], large["last"][:deep] = net["second_bias"], net["last"]
    return large


def _with_new_units(small: Weights, centres: Floats, scales: Floats, random: np.random.Generator) -> Weights:
    """Their inputs are random, and their outputs zero."""
    large, hidden, deep = padded(small, len(scales)), len(small["second"]), len(small["last"])
    first, second = large["first"][:, hidden:-1], large["second"][:, deep:]
    first[:] = 0.04 * random.standard_normal(first.shape) * scales[:, None]
    first[0] -= centres @ first
    second[:] = 0.08 * random.standard_normal(second.shape)
    return large


def _loss(net: Arrays, inputs: jax.Array, targets: jax.Array) -> jax.Array:
    sums = inputs @ net["first"]
    # With a row of zeros for the linear unit, since slicing it off would copy all the others.
    deep = jax.nn.relu(jax.nn.relu(sums) @ jnp.pad(net["second"], ((0, 1), (0, 0))) + net["second_bias"])
    return jnp.mean(optax.sigmoid_binary_cross_entropy(deep @ net["last"] + sums[:, -1], targets))


@jax.jit(donate_argnums=0)
def _step(
    progress: Progress,
    amounts: jax.Array,
    targets: jax.Array,
    centres: jax.Array,
    scales: jax.Array,
    rate: float,
) -> Progress:
    net, average, moments = progress
    updates, moments = _ADAM.update(jax.grad(_loss)(net, (amounts - centres) * scales, targets), moments, net)
    net = jax.tree.map(lambda weight, update: weight - rate * update, net, updates)
    return net, optax.incremental_update(net, average, 1 / _AVERAGED_STEPS), moments
