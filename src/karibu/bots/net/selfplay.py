"""Whole games of nets against each other, in compiled code: as samples for the net, and as matches."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from karibu.bots.evaluator import Evaluator
from karibu.bots.net.value_net import Features, Net
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.moves import Move, Moves
from karibu.engine.state import NOBODY, State

_MOST_MOVES: Final = 3000
_MOST_DECISIONS: Final = 500
_BOLD_ONE_IN: Final = 16
_BOLD_NOISE: Final = 20.0
_STRAY_ONE_IN: Final = 8
_NOISE_STEPS: Final = 1 << 16


@final
class Decision:
    """`best` is the best option's value, and `taken` that of the option that was taken."""

    def __init__(self, seat: i64, option: Move, taken: float, best: float) -> None:
        self.seat: i64 = seat
        self.option: Move = option
        self.taken = taken
        self.best = best


@final
class Samples:
    """Options that were taken, as features, each with the value that the rest of its game suggests."""

    def __init__(
        self, evaluator: Evaluator, net: Net, td_lambda: float, noise: float, discount: float
    ) -> None:
        """`noise` is added to the options' values. With two players, `discount` applies once a decision."""
        self._evaluator = evaluator
        self._net = net
        self._td_lambda = td_lambda
        self._noise = noise
        self._discount = discount
        self._chosen = Features()
        self.pairs = vec[i16]()
        self.sizes = vec[i16]()
        self.targets = vec[float]()

    def play(
        self, state: State, chance: Chance, teacher: Policy | None, partners: list[Policy | Net | None]
    ) -> None:
        """The net learns in each seat that has no partner. A teacher chooses for it until it can play."""
        evaluator, options = self._evaluator, Moves()
        decisions: list[Decision] = []
        while state.to_move != NOBODY and len(decisions) < _MOST_DECISIONS:
            partner = partners[state.to_move]
            if partner is not None:
                _move(evaluator, partner, state, options, chance)
                continue
            evaluator.list_options(state, options)
            if options.size == 1:
                evaluator.take(state, options.at(0))
                continue
            if teacher is None:
                decision = self._decide(state, options, chance)
            else:
                decision = self._follow(state, options, chance, teacher)
            decisions.append(decision)
            self._keep(self._chosen)
            evaluator.take(state, decision.option)
        discount = self._discount if len(partners) == 2 else 0.0
        for seat in range(i64(len(partners))):
            self._set_targets(decisions, seat, evaluator.payoff(state, seat), discount)

    def _decide(self, state: State, options: Moves, chance: Chance) -> Decision:
        evaluator, decision = self._evaluator, Decision(state.to_move, options.at(0), 0.0, -1.0)
        noise = self._noise * (_BOLD_NOISE if chance.pick(_BOLD_ONE_IN) == 0 else 1.0)
        highest = -1.0
        for place in range(options.size):
            value = evaluator.evaluate(self._net, state, options.at(place))
            decision.best = max(decision.best, value)
            noisy = value + noise * float(chance.pick(_NOISE_STEPS)) / _NOISE_STEPS
            if noisy > highest:
                decision.option, decision.taken, highest = options.at(place), value, noisy
                evaluator.features, self._chosen = self._chosen, evaluator.features
        return decision

    def _follow(self, state: State, options: Moves, chance: Chance, teacher: Policy) -> Decision:
        evaluator, strays = self._evaluator, chance.pick(_STRAY_ONE_IN) == 0
        option = options.at(chance.pick(options.size)) if strays else teacher.choose(state, options, chance)
        value = evaluator.evaluate(self._net, state, option)
        evaluator.features, self._chosen = self._chosen, evaluator.features
        return Decision(state.to_move, option, value, value)

    def _set_targets(self, decisions: list[Decision], seat: i64, target: float, discount: float) -> None:
        """A seat learns only from its own later values, since a rival's take no account of its hand."""
        place: i64 = len(self.targets)
        for decision in reversed(decisions):
            place -= 1
            if decision.seat == seat:
                self.targets[place] = target
                # Measured from the best option, so that noise does not count against what led to it.
                target = max(0.0, min(decision.best + self._td_lambda * (target - decision.taken), 1.0))
                target += discount * (0.5 - target)

    def _keep(self, features: Features) -> None:
        pairs = self.pairs
        for place in range(2 * features.size):
            pairs = append(pairs, features.pairs[place])
        self.pairs = pairs
        self.sizes = append(self.sizes, i16(features.size))
        self.targets = append(self.targets, 0.0)


def play_out(
    evaluator: Evaluator, state: State, seat: i64, net: Net, rivals: Net | Policy, chance: Chance
) -> float:
    """Play a game out, with the net's best options in one seat, and return that seat's share of the win."""
    options = Moves()
    for _each in range(i64(_MOST_MOVES)):
        if state.to_move == NOBODY or evaluator.is_spent():
            break
        _move(evaluator, net if state.to_move == seat else rivals, state, options, chance)
    return evaluator.win_share(state, seat)


def _move(evaluator: Evaluator, player: Net | Policy, state: State, options: Moves, chance: Chance) -> None:
    if isinstance(player, Net):
        evaluator.list_options(state, options)
        evaluator.take(state, evaluator.best_option(player, state, options))
    else:
        evaluator.follow(player, state, options, chance)
