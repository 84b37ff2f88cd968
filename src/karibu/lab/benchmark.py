"""Measures the engines through the public calls, and OpenSpiel beside them when it is installed."""

import itertools
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from karibu.engine.game import Game
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import from_view, new_game

PEER_GAMES = ("hearts", "crazy_eights")
COMPARED = ("playout", "loop", "copy")
MEASURES = (*COMPARED, "games", "views", "deals")
ROUNDS = 5
_SAMPLES = 20

# A job does a little work, and returns how many of its units that was.
Job = Callable[[], int]


@dataclass(frozen=True)
class Rates:
    """Units a second, by game and then by measure."""

    own: dict[str, dict[str, float]]
    peer: dict[str, dict[str, float]]

    def peer_best(self, measure: str) -> float | None:
        return max((rates[measure] for rates in self.peer.values() if measure in rates), default=None)


def measure(seconds: float, progress: Callable[[float], None] = lambda share: None) -> Rates:
    """All jobs take turns, and each keeps its best round, so that a noisy machine treats them alike."""
    own = {name: _own_jobs(name) for name in RULEBOOKS}
    peer = {name: _peer_jobs(name) for name in PEER_GAMES} if find_spec("pyspiel") else {}
    jobs = [(game, kind, job) for game, kinds in (own | peer).items() for kind, job in kinds.items()]
    best = {game: dict.fromkeys(kinds, 0.0) for game, kinds in (own | peer).items()}
    for done, (game, kind, job) in enumerate(jobs * ROUNDS, start=1):
        best[game][kind] = max(best[game][kind], _rate(job, seconds / (len(jobs) * ROUNDS)))
        progress(done / (len(jobs) * ROUNDS))
    return Rates({game: best[game] for game in own}, {game: best[game] for game in peer})


def _rate(job: Job, seconds: float) -> float:
    start, units = time.perf_counter(), 0
    while True:
        units += job()
        if (spent := time.perf_counter() - start) >= seconds:
            return units / spent


def _own_jobs(name: str) -> dict[str, Job]:
    seeds, choice = itertools.count(), random.Random(0).choice
    halfway = list(_halfway_games(name))
    seats = [(game, game.to_move) for game in halfway]
    views = [game.view(seat) for game, seat in seats]

    def playout() -> int:
        return new_game(name, seed=next(seeds)).playout()

    def loop() -> int:
        game = new_game(name, seed=next(seeds))
        while game.to_move is not None:
            game.play(choice(game.legal_moves()))
        return game.move_count

    return {
        "playout": playout,
        "loop": loop,
        "copy": lambda: len([game.copy() for game in halfway]),
        "games": lambda: min(playout(), 1),
        "views": lambda: len([game.view(seat) for game, seat in seats]),
        "deals": lambda: len([from_view(view) for view in views]),
    }


def _halfway_games(name: str) -> Iterator[Game]:
    for seed in range(_SAMPLES):
        game = new_game(name, seed=seed)
        game.playout(limit=game.copy().playout() // 2)
        yield game


def _peer_jobs(name: str) -> dict[str, Job]:
    """Chance outcomes count as decisions."""
    import pyspiel

    game, seeds, choice = pyspiel.load_game(name), itertools.count(), random.Random(0).choice
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def played(native: bool) -> Any:
        state = game.new_initial_state()
        if native:
            pyspiel.evaluate_bots(state, bots, next(seeds))
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        return state

    def half_of(actions: list[int]) -> Any:
        state = game.new_initial_state()
        for action in actions[: len(actions) // 2]:
            state.apply_action(action)
        return state

    halfway = [half_of(played(native=True).history()) for _ in range(_SAMPLES)]
    return {
        "playout": lambda: int(played(native=True).move_number()),
        "loop": lambda: int(played(native=False).move_number()),
        "copy": lambda: len([state.clone() for state in halfway]),
    }
