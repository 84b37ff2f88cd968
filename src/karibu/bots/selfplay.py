"""Whole games of nets against each other, in compiled code: as lessons for the net, and as matches."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from karibu.bots.judge import Judge
from karibu.bots.net import Features, Net
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.moves import Moves
from karibu.engine.state import NOBODY, State

_MOST_MOVES: Final = 3000
_NOISE_STEPS: Final = 1 << 16


@final
class Lessons:
    """Options that were taken, as features, each with the value that the rest of its game suggests."""

    def __init__(self, memory: float, whim: float) -> None:
        """`memory` is TD's lambda. Now and then, noise up to `whim` is added to the options' values."""
        self._memory = memory
        self._whim = whim
        self.places = vec[i16]()
        self.amounts = vec[i16]()
        self.sizes = vec[i16]()
        self.targets = vec[float]()

    def play(self, judge: Judge, net: Net, state: State, chance: Chance) -> None:
        first: i64 = len(self.targets)
        seats, taken, best = vec[i64](), vec[float](), vec[float]()
        options, chosen = Moves(), Features()
        for _each in range(i64(_MOST_MOVES)):
            if state.to_move == NOBODY:
                break
            judge.list_options(state, options)
            option = options.at(0)
            if options.size > 1:
                whim = self._whim * (4.0 if chance.pick(16) == 0 else 0.2)
                best_value, own_value, highest = -1.0, -1.0, -1.0
                for place in range(options.size):
                    value = judge.weigh(net, state, options.at(place))
                    best_value = max(best_value, value)
                    appeal = value + whim * float(chance.pick(_NOISE_STEPS)) / _NOISE_STEPS
                    if appeal > highest:
                        option, own_value, highest = options.at(place), value, appeal
                        judge.features, chosen = chosen, judge.features
                seats = append(seats, state.to_move)
                taken = append(taken, own_value)
                best = append(best, best_value)
                self._keep(chosen)
            judge.take(state, option)
        for seat in range(i64(judge.rulebook.players_of(state))):
            target = judge.payoff(state, seat) if state.to_move == NOBODY else 0.0
            for step in range(i64(len(seats)) - 1, -1, -1):
                if seats[step] == seat:
                    self.targets[first + step] = target
                    # Measured from the best option, so that a whim does not count against what led to it.
                    target = max(0.0, min(1.0, best[step] + self._memory * (target - taken[step])))

    def _keep(self, features: Features) -> None:
        for feature in range(features.size):
            self.places = append(self.places, i16(features.places[feature]))
            self.amounts = append(self.amounts, i16(features.amounts[feature]))
        self.sizes = append(self.sizes, i16(features.size))
        self.targets = append(self.targets, 0.0)


def duel(judge: Judge, state: State, seat: i64, net: Net, rivals: Net | Policy, chance: Chance) -> float:
    """Play a game out, with the net's favourites in one seat, and return that seat's share of the win."""
    options = Moves()
    for _each in range(i64(_MOST_MOVES)):
        if state.to_move == NOBODY:
            break
        player = net if state.to_move == seat else rivals
        if isinstance(player, Net):
            judge.list_options(state, options)
            judge.take(state, judge.favourite(player, state, options))
        else:
            options.clear()
            judge.rulebook.list_moves(state, options)
            judge.rulebook.apply(state, player.choose(state, options, chance))
    return judge.win_share(state, seat)
