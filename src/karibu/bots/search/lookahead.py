"""Looks ahead through one seat's own decisions, over many deals of what that seat cannot see.

A node is a decision as the seat would see it, so a plan never rests on a card that was merely guessed. An
option's value starts as the net's, and moves towards the mean of the decisions that it was seen to lead to.
"""

import math
import time
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from karibu.bots.evaluator import SAFE_VALUE, Evaluator
from karibu.bots.net.value_net import Net
from karibu.bots.search.race import Race
from karibu.bots.search.rivals import Rivals
from karibu.bots.search.tree import Branch, Node
from karibu.engine.chance import Chance
from karibu.engine.generator import Generator, derived
from karibu.engine.moves import Move, Moves, thing_of, verb_of
from karibu.engine.state import NOBODY, State

_MOST_NODES: Final = 200_000
_DEEPEST: Final = 60
_LONGEST_WAIT: Final = 400
# The search ends early once the best option leads by this, divided by the root of the tries so far.
_CLEAR_LEAD: Final = 0.5
_FEWEST_TRIES: Final = 32
_TIE_BREAK: Final = 1e-6
# The race keeps a number for each try.
_MOST_TRIES: Final = 10_000_000
# Far more than the standard rules call for.
ROOT_WORK: Final = 1_000_000
_WORK_A_TRY: Final = 3_000


@final
class Search:
    """`state` is one deal among those that fit the view."""

    def __init__(self, evaluator: Evaluator, net: Net, state: State, generator: Generator) -> None:
        self.clear_lead = _CLEAR_LEAD
        self._evaluator = evaluator
        self._net = net
        self._state = state
        self._seat: i64 = state.to_move
        self._generator: Generator = generator
        self._deal: Generator = generator
        self._rivals = Rivals(evaluator, net, state)
        self._options = Moves()
        self._nodes: i64 = 0
        evaluator.chance.generator = generator
        evaluator.allow(ROOT_WORK, math.inf)
        self._list_root_options()
        self.root = self._expanded(state)
        self._race = Race(self.root)

    def run(self, iterations: i64, deadline: float) -> Move:
        """The best move after so many iterations or their share of work, or at a `perf_counter` deadline."""
        tries = min(iterations, i64(_MOST_TRIES))
        self._evaluator.allow(ROOT_WORK + tries * _WORK_A_TRY, deadline)
        for done in range(tries):
            if len(self.root.branches) == 1 or self._nodes > _MOST_NODES or time.perf_counter() > deadline:
                break
            if done >= _FEWEST_TRIES and self.root.lead() * math.sqrt(float(done)) > self.clear_lead:
                break
            branch = self._race.next_to_try()
            value = branch.value
            self._try(self.root, branch, self._dealt(branch.tries), 0)
            if self._evaluator.is_spent():
                # The try was cut short, so it says nothing.
                branch.value = value
                self.root.value = self.root.best().value
                break
            self._race.count_try(branch)
        if self._evaluator.may_dawdle(self._state, self.root.value):
            self._put_the_briskest_first()
        return self._evaluator.first_move(self._state, self.root.best().option)

    def _put_the_briskest_first(self) -> None:
        safe = Moves()
        for branch in self.root.branches:
            if branch.value >= SAFE_VALUE:
                safe.add(verb_of(branch.option), thing_of(branch.option))
        briskest = self._evaluator.briskest(self._state, safe)
        for branch in self.root.branches:
            if branch.option == briskest:
                self.root.value = branch.value
        for branch in self.root.branches:
            if branch.option != briskest:
                branch.value = min(branch.value, self.root.value - _TIE_BREAK)

    def _list_root_options(self) -> None:
        evaluator, state, every = self._evaluator, self._state, Moves()
        evaluator.list_options(state, every)
        for place in range(every.size):
            option = every.at(place)
            if not (evaluator.is_hopeless(state, option) or evaluator.is_pointless(state, option)):
                self._options.add(verb_of(option), thing_of(option))
        if self._options.size == 0:
            self._options = every

    def _dealt(self, number: i64) -> State:
        state = self._state.copy(Chance(derived(self._generator, number), None))
        self._evaluator.redeal(state)
        self._deal = state.chance.generator
        self._rivals.begin_deal(number)
        return state

    def _try(self, node: Node, branch: Branch, state: State, depth: i64) -> None:
        self._evaluator.fix_luck(state, self._deal)
        self._evaluator.take(state, branch.option)
        if self._reach_own_decision(state) and depth < _DEEPEST:
            self._visit_child(branch, state, depth)
        else:
            branch.total += (
                self._evaluator.payoff(state, self._seat) if state.to_move == NOBODY else branch.value
            )
        branch.tries += 1
        branch.value = branch.mean()
        node.visits += 1
        node.value = node.best().value

    def _visit_child(self, branch: Branch, state: State, depth: i64) -> None:
        key = self._evaluator.decision_key(state, self._options)
        children = branch.children
        if children is None:
            children = branch.children = {}
        node = children.get(key)
        if node is None:
            node = children[key] = self._expanded(state)
        else:
            branch.total -= float(node.visits) * node.value
            self._try(node, node.most_promising(None), state, depth + 1)
        branch.total += float(node.visits) * node.value

    def _reach_own_decision(self, state: State) -> bool:
        evaluator, options = self._evaluator, self._options
        for _each in range(i64(_LONGEST_WAIT)):
            if state.to_move == NOBODY or evaluator.is_spent():
                return False
            evaluator.fix_luck(state, self._deal)
            if state.to_move != self._seat:
                self._rivals.move(state)
                continue
            evaluator.list_options(state, options)
            if options.size > 1:
                return True
            evaluator.take(state, options.at(0))
        return False

    def _expanded(self, state: State) -> Node:
        evaluator = self._evaluator
        branches = vec[Branch](capacity=self._options.size)
        for place in range(self._options.size):
            option = self._options.at(place)
            prior = evaluator.evaluate(self._net, state, option)
            branches = append(branches, Branch(option, prior, evaluator.prior_weight(state, option)))
        self._nodes += 1
        node = Node(branches)
        node.value = node.best().value
        return node
