import json
import subprocess
import sys

from karibu.lab.benchmark import COMPARED, MEASURES, PEER_GAMES


def bench(*options):
    command = [sys.executable, "-m", "karibu", "bench", *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def test_every_measure_is_taken_for_each_game_and_for_the_peer():
    figures = json.loads(bench("--seconds", "0.01", "--json").stdout)
    assert {game: tuple(rates) for game, rates in figures["karibu"].items()} == dict.fromkeys(
        ["jambo", "livingstone"], MEASURES
    )
    assert {game: tuple(rates) for game, rates in figures["openspiel"].items()} == dict.fromkeys(
        PEER_GAMES, COMPARED
    )


def test_the_table_compares_each_game_with_the_peer():
    lines = bench("--seconds", "0.01").stdout.splitlines()
    assert next(line for line in lines if "playout()" in line).count("x ") == 2


def test_a_bad_length_is_refused():
    done = bench("--seconds", "nan")
    assert (done.returncode, done.stderr) == (2, "karibu: --seconds must be above 0, and at most 3,600.\n")
