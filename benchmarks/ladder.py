"""Plays the matches of docs/bots.md in the arena, and prints each as a row of its table.

python -m benchmarks.ladder [PART…] [--released PYTHON] [--game GAME] [--jobs N]
"""

import argparse
import json
import shlex
import sys
from itertools import pairwise
from typing import NamedTuple

import karibu
from karibu.bots import LEVELS
from karibu.engine.state import Json

SEED = 2
MASTER = "master:seconds=0.05"
RELEASED = "the released master"
HOARDER = "benchmarks.rivals:Hoarder"
ISMCTS = "karibu.adapters.ismcts:ISMCTS:seconds=0.05"
TABLES = (("jambo", 2), ("livingstone", 4))
# Training draws its values at random, so it has met none of these sets.
OTHER_VALUES: list[Json] = [
    {"tent_prices": [3] * 10, "row_bonuses": [30, 25, 20, 15, 10, 5]},
    {"tent_prices": [1, 1, 1, 2, 2, 2, 3, 3, 3, 4], "row_bonuses": [12, 9, 7, 5, 3, 2]},
    {"tent_prices": [2, 3, 4, 5, 6, 6, 5, 4, 3, 2], "start_coins": 6, "gem_prices": {"clear": 2, "red": 4}},
    {"tent_prices": [1, 2, 3, 4, 5, 6, 7, 8], "tents": 8, "row_bonuses": [18, 15, 12, 9, 6, 3]},
    {
        "cards": {"points-2": 0, "points-5": 3, "coins-5": 1, "coins-3": 4},
        "amounts": {"market-points": 2, "collector-points": 3},
    },
]


class Match(NamedTuple):
    game: str
    players: int
    bot: str
    rival: str
    games: int = 400
    rules: str | Json = "standard"


PARTS = {
    "levels": [Match(*table, upper, lower) for table in TABLES for lower, upper in pairwise(LEVELS[:-1])],
    "casual": [Match(*table, "strong", "casual") for table in TABLES],
    "master": [Match(*table, MASTER, "strong") for table in TABLES],
    "released": [
        Match("jambo", 2, MASTER, RELEASED),
        *(
            Match("livingstone", players, MASTER, RELEASED, games)
            for players, games in ((4, 400), (3, 402), (5, 400))
        ),
    ],
    "reading": [Match("jambo", 2, "master:iterations=30", "benchmarks.rivals:EvenDeals:iterations=30", 600)],
    "hoarder": [Match("livingstone", 2, MASTER, HOARDER)],
    "values": [Match("livingstone", 4, "strong", "casual", rules=rules) for rules in OTHER_VALUES],
    "ismcts": [Match(*table, MASTER, ISMCTS, 48) for table in TABLES],
    "time": [Match(*table, "master:seconds=0.2", "master:seconds=0.02") for table in TABLES],
}


def row(match: Match, released: str, jobs: int | None) -> str:
    program = f"cmd:{shlex.quote(released)} benchmarks/released_bot.py 0.05"
    bots = [match.bot, *[program if match.rival == RELEASED else match.rival] * (match.players - 1)]
    report = karibu.arena(match.game, bots, games=match.games, seed=SEED, rules=match.rules, jobs=jobs)
    if report["forfeits"]:
        sys.exit(f"A bot forfeited: {report['forfeits'][0]}")
    rate, (low, high) = report["bots"][0]["win_rate"], report["bots"][0]["interval"]
    figures = f"{match.games} | {rate:.1%} | {100 * low:.0f} to {high:.0%}"
    values = "" if match.rules == "standard" else f" {json.dumps(match.rules)}"
    return f"| {match.game.title()}, {match.players} | `{match.bot}` | `{match.rival}` | {figures} |{values}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--released", metavar="PYTHON", help="one in which the last release is installed")
    parser.add_argument("--game", choices=dict(TABLES), help="only this game's matches")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if "released" in parts and not options.released:
        parser.error("the part released needs --released")
    for part in parts:
        for match in PARTS[part]:
            if options.game in (None, match.game):
                print(row(match, options.released or "", options.jobs), flush=True)


if __name__ == "__main__":
    main()
