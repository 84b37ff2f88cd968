"""What the search and the training need to know of a game, beyond its rules."""

import math
import time
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.bots.net.value_net import Features, Net
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.generator import Generator, seeded
from karibu.engine.moves import Move, Moves, thing_of, verb_of
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import NOBODY, State

_KEY_MASK: Final = (1 << 44) - 1
_UNLIMITED: Final = 1 << 60
_NET_WORK: Final = 8
_WORK_BETWEEN_CLOCK_READINGS: Final = 5_000
# In a game that is all but won, the net cannot rank the options whose values are above this.
SAFE_VALUE: Final = 0.97


def mixed(key: i64, value: i64) -> i64:
    """Fold a value into a key, with no overflow."""
    key = (key ^ (key >> 23)) * 131071 + (value & _KEY_MASK) + (value >> 44) * 8191
    return key & _KEY_MASK


def squashed(lead: float) -> float:
    """From 0 to 1."""
    return 0.5 + 0.5 * lead / math.sqrt(1.0 + lead * lead)


class Evaluator:
    """An option is a move worth weighing. Its value is the mover's, and rests on what the mover knows.

    It counts its `work`, in units of about 0.3 microseconds, since changed rules can make one decision cost
    as much as a whole game usually does. Once the allowance is spent, it judges roughly and at once.
    """

    def __init__(self, rulebook: Rulebook, heuristic: Policy, margin_share: float) -> None:
        """`margin_share` is the part of a payoff that the margin decides."""
        self.rulebook = rulebook
        self.heuristic = heuristic
        self.margin_share = margin_share
        self.features = Features()
        self.describes_fully = True  # False for a small net, which reads only the first features.
        # For each kind of card, how likely a copy is to be in a rival's hand. Empty if all are alike.
        self.hand_odds = vec[float]()
        self.chance = Chance(seeded(0), None)
        self.work: i64 = 0
        self._most_work: i64 = _UNLIMITED
        self._next_check: i64 = _UNLIMITED
        self._deadline = math.inf

    def allow(self, work: i64, deadline: float) -> None:
        """Allow so much more work, until a `time.perf_counter` deadline."""
        self._most_work = self.work + work
        self._next_check = self.work
        self._deadline = deadline

    def is_spent(self) -> bool:
        if self.work < self._next_check:
            return False
        if self.work >= self._most_work or time.perf_counter() > self._deadline:
            return True
        self._next_check = min(self.work + _WORK_BETWEEN_CLOCK_READINGS, self._most_work)
        return False

    def rating_work(self, state: State) -> i64:
        """What it takes to rate one move by rules of thumb."""
        return 1

    def evaluate(self, net: Net, state: State, option: Move) -> float:
        """The option's value. `features` then describes it, or is empty if it ends the game."""
        self.work += _NET_WORK + self.rating_work(state)
        self.features.clear()
        self.describes_fully = net.large
        after = state.copy(self.chance)
        self.describe_after(state, after, option)
        return self.payoff(after, state.to_move) if self.features.size == 0 else net.value(self.features)

    def best_option(self, net: Net, state: State, options: Moves) -> Move:
        best, best_value = options.at(0), -1.0
        if options.size > 1:
            for place in range(options.size):
                value = self.evaluate(net, state, options.at(place))
                if value > best_value:
                    best, best_value = options.at(place), value
        if not self.may_dawdle(state, best_value):
            return best
        safe = Moves()
        for place in range(options.size):
            option = options.at(place)
            if option == best or self.evaluate(net, state, option) >= SAFE_VALUE:
                safe.add(verb_of(option), thing_of(option))
        return self.briskest(state, safe)

    def briskest(self, state: State, options: Moves) -> Move:
        """Rules of thumb get on with the game."""
        return self.heuristic.choose(state, options, self.chance)

    def follow(self, policy: Policy, state: State, moves: Moves, chance: Chance) -> None:
        """Make the policy's move. `moves` is scratch space."""
        moves.clear()
        self.rulebook.list_moves(state, moves)
        self.work += moves.size * self.rating_work(state)
        self.rulebook.apply(state, policy.choose(state, moves, chance))

    def win_share(self, state: State, seat: i64) -> float:
        if state.to_move != NOBODY:
            return 1.0 / self.rulebook.players_of(state)
        winners = self.rulebook.result(state).winners
        return 1.0 / len(winners) if int(seat) in winners else 0.0

    def decision_key(self, state: State, options: Moves) -> i64:
        key = self.view_key(state)
        for place in range(options.size):
            key = mixed(key, options.at(place))
        return key

    def is_last_turn(self, state: State) -> bool:
        """Whether the game ends with the mover's turn, which is then a puzzle with a right answer."""
        return False

    def is_better_played_out(self, state: State) -> bool:
        """Whether the end is so near, and hangs so much on the rivals, that playing there beats the net."""
        return False

    def is_hopeless(self, state: State, option: Move) -> bool:
        """Whether the mover can see that the option loses by force, which the net cannot."""
        return False

    def is_pointless(self, state: State, option: Move) -> bool:
        """Whether the option would only put off a win that the mover can take now."""
        return False

    def may_dawdle(self, state: State, value: float) -> bool:
        """Whether the net is so sure of winning that it sees no gain in bringing the game to its end."""
        return False

    def takes_two_moves(self, state: State) -> bool:
        """Whether an option here may be two moves, so that the decision comes up again after the first."""
        return False

    def before_first_move(self, state: State) -> State:
        """A copy that is the same whether or not the first of those two moves has been made."""
        return state.copy(state.chance)

    def rivals_heuristic(self, state: State) -> Policy:
        """The rules of thumb that fit the mover's rivals best."""
        return self.heuristic

    def heuristic_share(self, state: State) -> float:
        """How likely the mover's rivals are to play by rules of thumb, and not as the net would."""
        return 0.5

    def fix_luck(self, state: State, deal: Generator) -> None:
        """Before a move, tie its luck to the deal, if that should not hang on the moves that led here."""

    def list_options(self, state: State, options: Moves) -> None:
        """Replace the list with the options of the seat to move."""
        raise NotImplementedError

    def first_move(self, state: State, option: Move) -> Move:
        """An option may take more than one move."""
        return option

    def take(self, state: State, option: Move) -> None:
        self.rulebook.apply(state, option)

    def describe_after(self, before: State, after: State, option: Move) -> None:
        """Take the option on the copy `after`, and describe the outcome, less all that it would reveal."""
        raise NotImplementedError

    def payoff(self, state: State, seat: i64) -> float:
        """Mostly the win, and a little the margin, so that no game is given up. Guessed, if not over."""
        raise NotImplementedError

    def prior_weight(self, state: State, option: Move) -> float:
        """How many tries of the option the net's own value is worth: many, if luck sways each try."""
        raise NotImplementedError

    def view_key(self, state: State) -> i64:
        """A key to what the seat to move can see."""
        raise NotImplementedError

    def redeal(self, state: State) -> None:
        """Deal anew what the seat to move cannot see."""
        raise NotImplementedError
