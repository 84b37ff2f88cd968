"""Asks the bots' search and net for chances of winning. Its effort is counted, so its answers repeat."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from karibu.bots.net.kernel import net_of
from karibu.bots.net.selfplay import play_out
from karibu.bots.net.weight_file import shipped
from karibu.bots.registry import bots_for
from karibu.bots.search.lookahead import ROOT_WORK, Search
from karibu.bots.search.tree import Node
from karibu.coach.chances import MARGIN_SHARE, curve
from karibu.coach.registry import coach_for
from karibu.engine.chance import Chance
from karibu.engine.generator import Generator, derived, seeded
from karibu.engine.moves import Move, Moves
from karibu.engine.notation import Notation
from karibu.engine.state import NOBODY, Json, State
from karibu.games.starting import dealt

# Changed rules can keep a seat from ever having a choice again.
_LONGEST_WAIT = 400
_OUTLOOK_DECISIONS = 24
_TURN_ITERATIONS_A_SAMPLE = 33
_LAST_TURN_ITERATIONS = 40


class Analyst:
    """For one game and number of players. It has scratch space, so threads must not share one."""

    def __init__(self, game: str, players: int, seed: int = 0, *, view: Json | None = None) -> None:
        """`view` is any view or position of the game, whose rules may call for another curve."""
        suited = coach_for(game).curve_players
        self.curve = curve(game, suited(view) if suited and view else players)
        self.evaluator = bots_for(game).evaluator()
        self.evaluator.margin_share = MARGIN_SHARE
        self.net = net_of(shipped(game))
        self.rulebook = self.evaluator.rulebook
        self._players = players
        self._searches_turns = coach_for(game).searches_turns
        self._generator = seeded(seed)
        self._options = Moves()
        self._most_work = self._deadline = math.inf

    def allow(self, work: float, seconds: float = math.inf) -> None:
        """Once so much more work is done or time has passed, `chance_after` makes do with fewer deals."""
        self._most_work = float(self.evaluator.work) + work
        self._deadline = time.perf_counter() + seconds

    @property
    def is_spent(self) -> bool:
        return float(self.evaluator.work) >= self._most_work or time.perf_counter() > self._deadline

    def deal(self, view: Json) -> State:
        """One of the states that fit a view."""
        return dealt(view, self._chance(0))[1]

    def search(self, state: State, iterations: int, generator: Generator | None = None) -> Node:
        """The options of the seat to move, by what that seat knows."""
        search = Search(self.evaluator, self.net, state, generator or self._generator)
        # A bot stops once the move is clear, but a chance needs more tries than that. In a last turn, no
        # lead among moves that lose says that none wins.
        search.clear_lead *= math.inf if self.evaluator.is_last_turn(state) else 2
        search.run(iterations, self._deadline)
        return search.root

    def full_search(self, state: State, iterations: int) -> Node:
        """As `search`, but it goes on however clear the best move is."""
        search = Search(self.evaluator, self.net, state, self._generator)
        search.clear_lead = math.inf
        search.run(iterations, self._deadline)
        return search.root

    def options(self, state: State) -> list[Move]:
        self.evaluator.list_options(state, self._options)
        return [self._options.at(place) for place in range(self._options.size)]

    def best_option(self, state: State) -> Move:
        """The net's first choice, with no search."""
        self.evaluator.allow(ROOT_WORK, math.inf)
        return self._best_option(state)

    def play_out(self, state: State, seat: int) -> float:
        """The seat's share of the win, with the net in every seat."""
        self.evaluator.allow(ROOT_WORK, math.inf)
        return play_out(self.evaluator, state, seat, self.net, self.net, state.chance)

    def notation(self, state: State) -> Notation:
        return self.rulebook.under(self.rulebook.rules_of(state)).notation

    def move_text(self, state: State, option: Move) -> str:
        return self.notation(state).text(self.evaluator.first_move(state, option))

    def chance_after(self, state: State, move: str | Move, deals: Sequence[int], iterations: int) -> float:
        """The mover's chance after an option, or after any legal move, even one that no search would try.

        A deal's number decides what is hidden, so two moves can be tried on the same deals.
        """
        seat, evaluator = state.to_move, self.evaluator
        make = self.rulebook.apply if isinstance(move, str) else evaluator.take
        parsed = self.notation(state).parse(move) if isinstance(move, str) else move
        total, counted = 0.0, 0
        alike: dict[int, list[State]] = defaultdict(list)
        for tried, deal in enumerate(deals):
            if tried and self.is_spent:
                break
            after = state.copy(self._chance(1 + deal))
            evaluator.redeal(after)
            make(after, parsed)
            if evaluator.is_better_played_out(state):
                total, counted = total + self.play_out(after, seat), counted + 1
            elif self._reach_choice_of(seat, after):
                alike[evaluator.decision_key(after, self._options)].append(after)
            else:
                total, counted = total + evaluator.win_share(after, seat), counted + 1
        for first, *others in alike.values():
            count = 1 + len(others)
            root = self.search(first, iterations * count, first.chance.generator)
            total, counted = total + count * self.curve.chance(root.value), counted + count
            if self.is_spent:
                break
        return total / counted

    def outlook(self, position: Json, samples: int) -> list[float]:
        """Every seat's chance, with hands and chests open but the deck's order unknown."""
        futures = [self.reshuffled(position, sample) for sample in range(samples)]
        if self._searches_turns:
            plan = self.search(futures[0], _TURN_ITERATIONS_A_SAMPLE * samples)
            for future in futures:
                self._follow(plan, future)
        return [fmean(chances) for chances in zip(*map(self._chances_ahead, futures), strict=True)]

    def movers_chance(self, state: State) -> float:
        """By the net alone, but for a last turn, which has a right answer."""
        iterations = _LAST_TURN_ITERATIONS if self.evaluator.is_last_turn(state) else 0
        return self.curve.chance(self.search(state, iterations).value)

    def reshuffled(self, position: Json, deal: int) -> State:
        """The position, with a new order for the cards of the deck that nobody has seen."""
        chance, foreseen = self._chance(deal), max(map(len, position["known"].get("deck", [[]])))
        # Sorted first, so that the true order has no say.
        unknown = sorted(position["deck"][foreseen:])
        shuffled = [unknown.pop(chance.pick(len(unknown))) for _ in range(len(unknown))]
        return self.rulebook.read_position(
            position | {"deck": position["deck"][:foreseen] + shuffled}, chance
        )

    def _follow(self, plan: Node, state: State) -> None:
        """Play the mover's part of a search's tree, for as long as the game stays within it."""
        seat = state.to_move
        node: Node | None = plan
        while node:
            branch = node.best()
            self.evaluator.take(state, branch.option)
            if not branch.children or not self._reach_choice_of(seat, state):
                return
            node = branch.children.get(self.evaluator.decision_key(state, self._options))

    def _chances_ahead(self, state: State) -> list[float]:
        """Play a little way on, and then ask each seat what it thinks of its chances."""
        evaluator, options = self.evaluator, self._options
        estimates: dict[int, float] = {}
        evaluator.allow(ROOT_WORK, math.inf)
        for decision in range(_LONGEST_WAIT):
            if state.to_move == NOBODY or evaluator.is_spent():
                break
            best_option = self._best_option(state)
            if decision >= _OUTLOOK_DECISIONS and options.size > 1 and state.to_move not in estimates:
                estimates[state.to_move] = (
                    self.curve.chance(evaluator.evaluate(self.net, state, best_option)) + 1e-6
                )
                if len(estimates) == self._players:
                    return [estimates[seat] / sum(estimates.values()) for seat in range(self._players)]
            evaluator.take(state, best_option)
        return [evaluator.win_share(state, seat) for seat in range(self._players)]

    def _reach_choice_of(self, seat: int, state: State) -> bool:
        """If it is reached, `_options` holds the seat's options."""
        evaluator, options = self.evaluator, self._options
        evaluator.allow(ROOT_WORK, math.inf)
        for _ in range(_LONGEST_WAIT):
            if state.to_move == NOBODY or evaluator.is_spent():
                break
            evaluator.list_options(state, options)
            if state.to_move == seat and options.size > 1:
                return True
            evaluator.take(state, evaluator.best_option(self.net, state, options))
        return False

    def _best_option(self, state: State) -> Move:
        self.evaluator.list_options(state, self._options)
        return self.evaluator.best_option(self.net, state, self._options)

    def _chance(self, number: int) -> Chance:
        return Chance(derived(self._generator, number), None)
