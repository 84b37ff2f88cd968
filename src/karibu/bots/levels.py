"""The bots that come with Karibu, by level."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from karibu.bots.mistakes import Lapsing, Think, noticed
from karibu.bots.policy import Policy
from karibu.bots.registry import bots_for, games_with_bots
from karibu.engine.arguments import bounded
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.generator import Generator, freshly_seeded, seeded
from karibu.engine.moves import Moves
from karibu.engine.rulebook import Rulebook
from karibu.engine.spelling import unknown
from karibu.engine.state import Json, State
from karibu.games.registry import manifest_of
from karibu.games.starting import dealt

if TYPE_CHECKING:
    from karibu.bots.search.searcher import Searcher

LEVELS = (
    "random",
    "gentle",
    "beginner",
    "novice",
    "learner",
    "apprentice",
    "casual",
    "skilled",
    "strong",
    "master",
)
# The first level that needs a net.
FIRST_WITH_NET = "skilled"
STRONG_ITERATIONS = 4
STRONG_LAST_TURN_ITERATIONS = 1500
_SKILLED_LAST_TURN_ITERATIONS = 100
MASTER_SECONDS = 0.4
# The levels that a player is led through, and what it takes to be led on from one.
RANKED_LEVELS = LEVELS[1:]
LATEST_GAMES = 5
WINS_TO_CLIMB = 2


class Bot(Protocol):
    """Any object with this method is a bot. If it has `observe(events)` too, hosts call that first."""

    def choose(self, view: Json) -> str:
        """One of the view's legal moves."""


class _Level:
    """It spends no thought on a forced move. A pickled copy goes on as the original would."""

    # So that a host need not gather events for it.
    needs_events = False

    def __init__(self, think: Think, generator: Generator) -> None:
        self._think = think
        self._chance = Chance(generator, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._think, self._chance.generator)

    def observe(self, events: list[Json]) -> None:
        """Most levels have no use for them, since a view holds all that their seat knows."""

    def choose(self, view: Json) -> str:
        moves: list[str] = Fields(view, "view", None).table.get("legal_moves") or []
        if not moves:
            raise InvalidInput("nothing-to-choose")
        return moves[0] if len(moves) == 1 else self._think(self._chance, view)


class _ObservingLevel(_Level):
    """Its search reads the rivals' hands better if it is told what they have done. It need not be told."""

    needs_events = True

    def observe(self, events: list[Json]) -> None:
        cast("Searcher", self._think).observe(events)


class _ByHeuristic:
    """With `overlooks`, it misses good moves as often as that level does."""

    def __init__(self, level: str, overlooks: str | None = None) -> None:
        self._level, self._overlooks = level, overlooks
        self._policies = {game: bots_for(game).policy(level) for game in games_with_bots()}

    def __reduce__(self) -> tuple[Any, ...]:
        return _ByHeuristic, (self._level, self._overlooks)

    def __call__(self, chance: Chance, view: Json) -> str:
        rulebook, state = dealt(view, chance)
        policy = self._policies.get(rulebook.name) or bots_for(rulebook.name).policy(self._level)
        overlooked = bots_for(rulebook.name).slips[self._overlooks] if self._overlooks else 0.0
        return choose_by_policy(policy, rulebook, state, chance, overlooked)


def bot(
    level: str,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
    *,
    weights: str | os.PathLike[str] | None = None,
) -> Bot:
    """A bot for any game. `seconds` or `iterations` is what `master` may spend on a decision.

    `weights` gives `strong` or `master` a net from `karibu train`, in place of the one that comes with it.
    """
    name = level.strip().lower() if isinstance(level, str) else level
    if name not in LEVELS:
        raise unknown("unknown-bot", level, list(LEVELS))
    check_budget(seconds, iterations)
    generator = freshly_seeded() if seed is None else seeded(seed)
    if name in ("strong", "master"):
        # Imported here, since reading weights loads NumPy.
        from karibu.bots.net.weight_file import read
        from karibu.bots.search.searcher import Searcher

        trained = None if weights is None else read(Path(weights))
        if name == "strong":
            return _Level(Searcher(None, STRONG_ITERATIONS, STRONG_LAST_TURN_ITERATIONS, trained), generator)
        if seconds is None and iterations is None:
            seconds = MASTER_SECONDS
        return _ObservingLevel(Searcher(seconds, iterations, None, trained), generator)
    if weights is not None:
        raise InvalidInput("weights-need-search")
    return _Level(_way_of_thinking(name), generator)


def _way_of_thinking(level: str) -> Think:
    if level in ("gentle", "beginner"):
        return _ByHeuristic("novice", overlooks=level)
    if level in ("learner", "apprentice"):
        return Lapsing(level, _ByHeuristic("casual"), _ByHeuristic("novice"))
    if level == "skilled":
        from karibu.bots.search.searcher import Searcher

        searcher = Searcher(None, 1, _SKILLED_LAST_TURN_ITERATIONS, None)
        return Lapsing(level, searcher, _ByHeuristic("casual"), keeps_plans=True)
    return _at_random if level == "random" else _ByHeuristic(level)


def levels_of(game: str) -> tuple[str, ...]:
    """The levels that can play a game with what it comes with."""
    if not manifest_of(game).has("bots"):
        return ("random",)
    return LEVELS if bots_for(game).net else LEVELS[: LEVELS.index(FIRST_WITH_NET)]


def next_level(results: Mapping[str, Sequence[bool]]) -> str:
    """The one above the highest that the player has mastered. `results` has wins by level, latest first."""
    beaten = [
        rank
        for rank, level in enumerate(RANKED_LEVELS)
        if sum(results.get(level, ())[:LATEST_GAMES]) >= WINS_TO_CLIMB
    ]
    return RANKED_LEVELS[min(max(beaten, default=-1) + 1, len(RANKED_LEVELS) - 1)]


def choose_by_policy(
    policy: Policy, rulebook: Rulebook, state: State, chance: Chance, overlooked: float = 0.0
) -> str:
    """Give it a state that was dealt from a view, so that the policy has nothing to peek at."""
    moves = Moves()
    rulebook.list_moves(state, moves)
    if overlooked:
        moves = noticed(policy, state, moves, overlooked, chance)
    return rulebook.notation.text(policy.choose(state, moves, chance))


def _at_random(chance: Chance, view: Json) -> str:
    moves: list[str] = view["legal_moves"]
    return moves[chance.pick(len(moves))]


def check_budget(seconds: Any, iterations: int | None) -> None:
    if seconds is not None and iterations is not None:
        raise InvalidInput("seconds-and-iterations")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < float("inf")):
        raise InvalidInput("bad-seconds")
    if iterations is not None:
        bounded(iterations, "iterations", 1, 1_000_000_000)
