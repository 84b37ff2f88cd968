"""Plays the matches of docs/bots.md in the arena, and prints each as a row of its table.

python -m benchmarks.ladder [PART…]
"""

import argparse
import json
import subprocess
import sys

from karibu.bots.levels import choose_by_policy
from karibu.bots.registry import bots_for
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.state import Json
from karibu.games.starting import dealt

SEED = 2
MASTER = "master:seconds=0.05"
ISMCTS = "karibu.adapters.ismcts:ISMCTS:seconds=0.05"

# The game, its players, the bot, each of its rivals, and the number of games.
PARTS = {
    "casual": [
        ("jambo", 2, MASTER, "casual", 400),
        ("livingstone", 4, MASTER, "casual", 400),
        *(("livingstone", players, MASTER, "casual", 120) for players in (2, 3, 5)),
        *(("livingstone", 4, MASTER, f"benchmarks.ladder:Casual:money={money}", 120) for money in (0.5, 2)),
    ],
    "levels": [
        (game, players, upper, lower, games)
        for game, players in (("jambo", 2), ("livingstone", 4))
        for upper, lower, games in (
            ("novice", "random", 400),
            ("casual", "random", 400),
            ("casual", "novice", 400),
            ("strong", "casual", 400),
            (MASTER, "strong", 100 * players),
        )
    ],
    "ismcts": [("jambo", 2, MASTER, ISMCTS, 40), ("livingstone", 4, MASTER, ISMCTS, 48)],
    "time": [
        (game, players, "master:seconds=0.2", "master:seconds=0.02", 100 * players)
        for game, players in (("jambo", 2), ("livingstone", 4))
    ],
}


class Casual:
    """Livingstone's `casual`, to whom money is worth so many times as much."""

    def __init__(self, seed: int, money: float) -> None:
        bots = bots_for("livingstone")
        self._policy = bots.heuristic(bots.heuristic_weights["casual"] | {"money": money})
        self._chance = Chance(seeded(seed), None)

    def choose(self, view: Json) -> str:
        return choose_by_policy(self._policy, *dealt(view, self._chance), self._chance)


def row(game: str, players: int, bot: str, rival: str, games: int) -> str:
    arena = ["arena", game, bot, *[rival] * (players - 1), f"--games={games}", f"--seed={SEED}", "--json"]
    report = json.loads(subprocess.check_output([sys.executable, "-m", "karibu", *arena]))
    if report["forfeits"]:
        sys.exit(f"A bot forfeited: {report['forfeits'][0]}")
    rate, (low, high) = report["bots"][0]["win_rate"], report["bots"][0]["interval"]
    figures = f"{games} | {rate:.1%} | {100 * low:.0f} to {high:.0%} | {rate * players:.2f}"
    return f"| {game.title()}, {players} | `{bot}` | `{rival}` | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    for part in parts:
        for match in PARTS[part]:
            print(row(*match), flush=True)


if __name__ == "__main__":
    main()
