"""Runs a contest: in this process, or shared among the workers."""

import os
import secrets
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

from karibu.bots import Bot
from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.lab.arena.contest import Contest, usual_games, usual_players
from karibu.lab.arena.entrant import entrant
from karibu.lab.arena.referee import play_here
from karibu.lab.arena.report import report
from karibu.lab.arena.results import Played
from karibu.lab.arena.supervisor import play_games, stop_own_referee
from karibu.rulesfile import read_rules
from karibu.workers import Pool, workers

# Long enough to dwarf the cost of sending a task; short enough that the bar moves, and Ctrl-C loses little.
_SECONDS_A_TASK = 0.2


def arena(
    game: str,
    bots: Sequence[str | type[Bot]],
    games: int | None = None,
    seed: int | None = None,
    rules: str | os.PathLike[str] | Json | None = None,
    jobs: int | None = None,
    *,
    players: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
    timeout: float = 10,
    in_process: bool = False,
) -> Json:
    """Play bots against each other, and return what `karibu arena --json` prints.

    A bot is a class, or a name as on the command line. `rules` is a preset, a rules file or a table of
    changes. A class from the running script or notebook plays `in_process`, since no other could import it.
    """
    contest = plan(game, bots, games, seed, rules, players, seconds, iterations, timeout)
    if own := next((bot for bot in contest.entrants if bot.source and bot.source.module == "__main__"), None):
        if jobs not in (None, 1):
            raise InvalidInput("arena-script-bot-alone", kind=own.kind)
        in_process = True
    began = time.monotonic()
    with closing(batches(contest, jobs, None, in_process)) as finished:
        summaries = [played.summary for batch in finished for played in batch]
    return report(contest, summaries, time.monotonic() - began)


def plan(
    game: str,
    bots: Sequence[str | type[Bot]],
    games: int | None,
    seed: int | None,
    rules: str | os.PathLike[str] | Json | None,
    players: int | None,
    seconds: float | None,
    iterations: int | None,
    timeout: float,
    *,
    keeps_records: bool = False,
) -> Contest:
    """A contest from what a user gave, with the usual values for the rest."""
    rulebook = rulebook_named(game)
    if not isinstance(bots, list | tuple) or not all(isinstance(bot, str | type) for bot in bots):
        raise InvalidInput("arena-bots-by-name")
    entrants = tuple(entrant(_name_of(bot), seconds, iterations) for bot in bots)
    players = usual_players(rulebook, len(entrants), players)
    if isinstance(rules, str | os.PathLike):
        rules = read_rules(rulebook.name, os.fspath(rules))
    return Contest(
        rulebook.name,
        entrants,
        players,
        usual_games(len(entrants), players) if games is None else games,
        secrets.randbelow(1_000_000) if seed is None else seed,
        rules if isinstance(rules, str) else rulebook.values.standalone(rulebook.values.read(rules)),
        timeout,
        keeps_records,
    )


def _name_of(bot: str | type[Bot]) -> str:
    if isinstance(bot, str):
        return bot
    if getattr(sys.modules.get(bot.__module__), bot.__name__, None) is not bot:
        raise InvalidInput("arena-class-not-found", kind=bot.__name__)
    return f"{bot.__module__}:{bot.__name__}"


def batches(
    contest: Contest, jobs: int | None, ray_address: str | None, in_process: bool
) -> Generator[list[Played], None, None]:
    """The games as they finish. How they are batched follows the clock, but no game's result does."""
    if not in_process:
        with workers(jobs, ray_address) as pool:
            yield from _shared_out(contest, pool)
    elif jobs not in (None, 1) or ray_address is not None:
        raise InvalidInput("arena-in-process-alone")
    else:
        yield from ([play_here(contest, number)] for number in range(contest.games))


def _shared_out(contest: Contest, pool: Pool) -> Generator[list[Played], None, None]:
    size = 1

    def tasks() -> Iterator[tuple[Contest, range]]:
        start = 0
        while start < contest.games:
            # They shrink towards the end, so that the workers finish together.
            stop = start + max(1, min(size, (contest.games - start) // (2 * pool.size)))
            yield contest, range(start, stop)
            start = stop

    try:
        # The supervisor keeps a deadline for each decision.
        with closing(pool.as_finished(play_games, tasks(), seconds=None)) as finished:
            for _, (games, seconds) in finished:
                size = min(4 * len(games), int(len(games) * _SECONDS_A_TASK / seconds))
                yield games
    finally:
        stop_own_referee()
