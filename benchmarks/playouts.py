"""Quick games for the coach's benchmarks, in which every seat takes the net's first choice."""

import random
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import fmean
from typing import TypeVar

import karibu
from karibu.coach.analyst import Analyst
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.state import NOBODY, State
from karibu.games.registry import RULEBOOKS

Result = TypeVar("Result")


def players_for(game: str, seed: int) -> int:
    """Each number of players in turn."""
    rulebook = RULEBOOKS[game]
    return rulebook.min_players + seed % (rulebook.max_players - rulebook.min_players + 1)


@cache
def referee(game: str, players: int) -> Analyst:
    """Its seed is not the coach's, so it deals other cards."""
    return Analyst(game, players, seed=1_000_003)


def some_decision(game: str, players: int, seed: int) -> karibu.Game:
    """One of a new game's unforced decisions, each as likely."""
    analyst = referee(game, players)
    rulebook, evaluator = analyst.rulebook, analyst.evaluator
    chance = Chance(seeded(seed), None)
    state = rulebook.set_up(rulebook.values.read(None), players, chance)
    states = []
    while state.to_move != NOBODY:
        states.append(state.copy(chance))
        evaluator.take(state, analyst.best_option(state))
    random.Random(seed).shuffle(states)
    games = (karibu.from_position(rulebook.position(state), seed) for state in states)
    return next(each for each in games if len(each.legal_moves()) > 1)


def played_out(analyst: Analyst, state: State, seat: int) -> float:
    """The seat's share of the win."""
    return analyst.play_out(state, seat)


def share_won(game: karibu.Game, seed: int, times: int) -> float:
    """How often the seat to move wins from here, with the true hands and a reshuffled deck."""
    analyst, position = referee(game.name, game.players), game.position()
    deals = range(seed * times, (seed + 1) * times)
    return fmean(played_out(analyst, analyst.reshuffled(position, deal), game.to_move) for deal in deals)


def on_all_cores(work: Callable[[int], Result], seeds: Iterable[int], jobs: int | None) -> list[Result]:
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(work, seeds, chunksize=5))
