"""Short ways to name a contest, and to run the command."""

import json
import shlex
import sys
from pathlib import Path

from karibu.lab.arena.running import plan
from tests.cli.keyboard import run

ROGUES = Path(__file__).with_name("rogues.py")


def program(*arguments):
    return "cmd:" + shlex.join(map(str, [sys.executable, ROGUES.with_name("program.py"), *arguments]))


def rogue(name):
    return f"{ROGUES}:{name}"


def contest(game, *bots, games=2, seed=1, timeout=30, iterations=None, players=None):
    return plan(game, bots, games, seed, None, players, None, iterations, timeout, keeps_records=True)


def reported(*arguments):
    """The JSON of a run, less what depends on the clock."""
    done = run("arena", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return timeless(json.loads(done.stdout))


def timeless(report):
    del report["seconds"]
    for bot in report["bots"]:
        del bot["name"], bot["mean_seconds"], bot["longest_seconds"]
    return report
