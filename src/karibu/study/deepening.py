"""An analysis that goes on from where it stopped, for as long as someone looks at the position."""

import math
import time
from collections import OrderedDict
from collections.abc import Sequence

from typing_extensions import TypedDict

from karibu.bots.search.lookahead import Search
from karibu.bots.search.tree import Branch
from karibu.coach.analyst import Analyst
from karibu.coach.hints import planned
from karibu.coach.shapes import Advice
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves
from karibu.engine.state import NOBODY, Json
from karibu.games.starting import dealt, replay
from karibu.study.knowledge import open_view

MOST_TRIES = 20_000
MOST_DEALS = 400
_FIRST_TRIES = 200
_TRIES_A_RUN = 10
_LEAST_DOUBT = 0.001
_PLANNING_WORK = 1_000_000
_PLANNING_SHARE = 0.3
_KEPT_ANALYSES = 6


class Analysis(TypedDict):
    """Every sensible move of `seat`, best first."""

    seat: int
    moves: list[Advice]
    tries: int
    """How many deals of the hidden cards it has looked at, over all moves."""
    done: bool
    """Asking again would add nothing."""


class _TableAnalyst(Analyst):
    """Plays a line on the true table, where an `Analyst` deals anew all that the mover cannot see."""

    def chance_on_table(self, position: Json, line: Sequence[str], deal: int, knower: int | None) -> float:
        """The mover's chance after the line. A `knower` then forgets all that it has not seen."""
        state = self.reshuffled(position, deal)
        seat, rulebook, spare = state.to_move, self.rulebook, Moves()
        for place, text in enumerate(line):
            if place and state.to_move != seat and not self._reach_choice_of(seat, state):
                break
            move = self.notation(state).parse(text)
            spare.clear()
            if state.to_move != seat or not rulebook.allows(state, move, spare):
                break
            rulebook.apply(state, move)
        if knower is not None and state.to_move != NOBODY:
            state = dealt(rulebook.view(state, knower) | {"seat": knower}, state.chance)[1]
        return self._chances_ahead(state)[seat]


class Deepening:
    """Judges the moves of the seat to move by what `knower` knows, or with None as if every hand were open.

    Where that knowledge is a view of the mover's, the bots' search runs on it. Otherwise the search only
    finds the moves and their lines, and each line is then played out on deal after deal.
    """

    def __init__(self, game: Game, knower: int | None) -> None:
        if (seat := game.to_move) is None:
            raise InvalidInput("nothing-to-choose")
        opened = open_view(game, seat) if knower is None else None
        self._seat, self._knower = seat, knower
        self._view = opened or game.view(seat)
        self._position = None if opened or knower == seat else game.position()
        self._analyst = analyst = _TableAnalyst(game.name, game.players, view=game.view(None))
        self._state = analyst.deal(self._view)
        self._search = Search(analyst.evaluator, analyst.net, self._state, seeded(0))
        self._search.clear_lead = math.inf
        self._branches = list(self._search.root.branches)
        # With a single option there is no search, and the value would rest on one deal.
        self._plays_out = bool(
            self._position or len(self._branches) == 1 or analyst.evaluator.is_better_played_out(self._state)
        )
        self._is_stuck = False
        self._lines: list[Advice] = []
        self._totals = [0.0] * len(self._branches)
        self._deals = 0

    def deepen(self, seconds: float = math.inf, tries: int = MOST_TRIES) -> Analysis:
        """Look for so much longer, or at so many more deals."""
        return self._play_out(seconds, tries) if self._plays_out else self._search_on(seconds, tries)

    def _search_on(self, seconds: float, tries: int) -> Analysis:
        wanted = min(self._tries() + tries, MOST_TRIES)
        deadline = time.perf_counter() + (1 - _PLANNING_SHARE) * seconds
        while not self._is_stuck and (before := self._tries()) < wanted:
            # A search cannot go on after a try that was cut short, so the time is checked only between runs.
            self._search.run(min(wanted - before, _TRIES_A_RUN), math.inf)
            self._is_stuck = self._analyst.evaluator.is_spent() or self._tries() == before
            if time.perf_counter() > deadline:
                break
        done = self._is_stuck or self._tries() >= MOST_TRIES
        return self._analysis(self._planned(_PLANNING_SHARE * seconds), self._tries(), done)

    def _play_out(self, seconds: float, tries: int) -> Analysis:
        deadline = time.perf_counter() + seconds
        if not self._lines:
            self._search.run(_FIRST_TRIES, time.perf_counter() + _PLANNING_SHARE * seconds)
            self._lines = self._planned(_PLANNING_SHARE * seconds)
        for _ in range(min(math.ceil(tries / len(self._lines)), MOST_DEALS - self._deals)):
            for place, branch in enumerate(self._branches):
                self._totals[place] += self._chance_on(branch, self._lines[place], self._deals)
            self._deals += 1
            if time.perf_counter() > deadline:
                break
        moves = [self._judged(*pair) for pair in zip(self._lines, self._totals, strict=True)]
        return self._analysis(moves, self._deals * len(moves), self._deals >= MOST_DEALS)

    def _chance_on(self, branch: Branch, advice: Advice, deal: int) -> float:
        analyst = self._analyst
        if self._position:
            line = [advice["move"], *advice["plan"]]
            return analyst.chance_on_table(self._position, line, deal, self._knower)
        analyst.allow(_PLANNING_WORK)
        return analyst.chance_after(self._state, branch.option, [deal], 2)

    def _judged(self, advice: Advice, total: float) -> Advice:
        """Only the engine calls a result certain, and it and the reasons speak from the mover's view."""
        if advice["chance"] in (0, 1) and not (self._position and self._knower is not None):
            return advice
        judged = advice.copy()
        judged["chance"] = round(min(max(total / self._deals, _LEAST_DOUBT), 1 - _LEAST_DOUBT), 3)
        judged["reasons"] = [] if self._position else advice["reasons"]
        return judged

    def _planned(self, seconds: float) -> list[Advice]:
        analyst, share = self._analyst, seconds / len(self._branches)

        def advice(branch: Branch) -> Advice:
            return planned(analyst, self._view, branch, analyst.curve.chance(branch.value), share)

        return [advice(branch) for branch in self._branches]

    def _tries(self) -> int:
        return sum(int(branch.tries) for branch in self._branches)

    def _analysis(self, moves: list[Advice], tries: int, done: bool) -> Analysis:
        ranked = sorted(moves, key=lambda advice: -advice["chance"])
        return {"seat": self._seat, "moves": ranked, "tries": tries, "done": done}


_KEPT: OrderedDict[tuple[str, int | None], Deepening] = OrderedDict()


def look_longer(record: str, knower: int | None, first_seconds: float, seconds: float) -> Analysis:
    """Deepen this process's analysis of the end of a record. The first look is short, to answer soon."""
    known = _KEPT.pop((record, knower), None)
    deepening = known or Deepening(replay(record), knower)
    analysis = deepening.deepen(seconds if known else first_seconds)
    _KEPT[record, knower] = deepening
    while len(_KEPT) > _KEPT_ANALYSES:
        _KEPT.popitem(last=False)
    return analysis
