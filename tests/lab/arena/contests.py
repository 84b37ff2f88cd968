"""Short ways to name a contest, and to run the command."""

import json
from pathlib import Path

from karibu.lab.arena.contest import Contest
from karibu.lab.arena.entrant import entrant
from tests.cli.keyboard import run

ROGUES = Path(__file__).with_name("rogues.py")


def rogue(name):
    return f"{ROGUES}:{name}"


def contest(game, *bots, games=2, seed=1, timeout=30, iterations=None):
    entrants = tuple(entrant(bot, iterations=iterations) for bot in bots)
    return Contest(game, entrants, games, seed, "standard", timeout, keeps_records=True)


def reported(*arguments):
    """The JSON of a run, less what depends on the clock."""
    done = run("arena", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    del report["seconds"]
    for bot in report["bots"]:
        del bot["name"], bot["mean_seconds"], bot["longest_seconds"]
    return report
