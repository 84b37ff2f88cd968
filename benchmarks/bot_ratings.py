"""Works out the bots' fixed ratings from games in the arena, and writes them into the package.

python -m benchmarks.bot_ratings [--games N] [--jobs N] [GAME…]

Each level plays the next, with the counted effort that it has in a rated game, so the machine's load changes
nothing. The ratings are those on which the club's own `rate` settles, with `casual` at a newcomer's rating.
"""

import argparse
import json
import random
from contextlib import closing
from itertools import pairwise
from statistics import fmean

from karibu.bots.levels import FIRST_WITH_NET, LEVELS, levels_of
from karibu.club import bot_ratings
from karibu.club.ratings import SETTLED_DEVIATION, Rating, rate
from karibu.games.registry import RULEBOOKS
from karibu.lab.arena.running import batches, plan

SEED = 3
ANCHOR = "casual"
WIDEST_GAP = 600
"""A level that never beats the next has no rating to settle on."""
QUICK_FACTOR = 5
"""Levels that use no net play so many times as many games."""
SETTLING_GAMES = 6_000

Outcome = tuple[int, list[int]]
"""The stronger bot's seat, and each seat's place."""


def outcomes(game: str, upper: str, lower: str, games: int, jobs: int | None) -> list[Outcome]:
    """One seat has the upper level, and all others the lower."""
    players = RULEBOOKS[game].default_players
    contest = plan(
        game, [upper, *[lower] * (players - 1)], games, SEED, None, None, None, bot_ratings.ITERATIONS, 60
    )
    with closing(batches(contest, jobs, None, False)) as finished:
        summaries = sorted((played.summary for batch in finished for played in batch), key=lambda s: s.number)
    found = []
    for summary in summaries:
        if summary.forfeit:
            raise SystemExit(f"A bot forfeited: {summary.forfeit}")
        standings = [summary.standing(seat) for seat in range(players)]
        places = [1 + sum(other > own for other in standings) for own in standings]
        found.append((contest.seating(summary.number).index(0), places))
    return found


def gap(played: list[Outcome]) -> float:
    """How far above the others the rating of a member would settle who had these results over and over."""
    shuffler, fixed = random.Random(SEED), Rating(0, SETTLED_DEVIATION)
    own, means = Rating(0), []
    while len(means) < SETTLING_GAMES:
        for seat, places in shuffler.sample(played, len(played)):
            own = rate([own if each == seat else fixed for each in range(len(places))], places)[seat]
            means.append(own.mean)
    return min(WIDEST_GAP, fmean(means[len(played) :]))


def ratings_in(game: str, games: int, jobs: int | None) -> dict[str, int]:
    levels = levels_of(game)
    above_first = {levels[0]: 0.0}
    for lower, upper in pairwise(levels):
        is_quick = LEVELS.index(upper) < LEVELS.index(FIRST_WITH_NET)
        played = outcomes(game, upper, lower, games * (QUICK_FACTOR if is_quick else 1), jobs)
        above_first[upper] = above_first[lower] + gap(played)
        first = sum(places[seat] == 1 for seat, places in played) / len(played)
        print(f"{game}: {upper} came first against {lower} in {first:.0%} of {len(played)} games", flush=True)
    shift = Rating().mean - above_first.get(ANCHOR, 0)
    return {level: int(round(above + shift, -1)) for level, above in above_first.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    found = json.loads(bot_ratings.FILE.read_text(encoding="utf-8"))
    for game in asked.names or RULEBOOKS:
        found[game] = ratings_in(game, asked.games, asked.jobs)
        bot_ratings.FILE.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")
        print(game, found[game])


if __name__ == "__main__":
    main()
