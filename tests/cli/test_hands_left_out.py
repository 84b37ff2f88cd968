"""The commands say when a position leaves a hand out."""

import json
from pathlib import Path

from tests.cli.keyboard import prose, run, shown

WARNING = "it counts as empty, and hints rest on that. Players, counted from 1: 2."


def write_position(rival):
    Path("position").write_text(json.dumps({"game": "jambo", "players": [{"hand": ["guard"]}, rival]}))


def test_an_analysis_warns_apart_from_its_json():
    write_position({})
    done = run("analyse", "position", "--iterations", 5, "--json")
    assert WARNING in done.stderr
    assert json.loads(done.stdout)["seat"] == 0


def test_a_game_warns_unless_the_hand_has_a_size():
    write_position({})
    assert WARNING in prose(shown("play", "--position", "position", "--save", "first"))
    write_position({"hand_size": 4})
    assert "counts as empty" not in prose(shown("play", "--position", "position", "--save", "second"))
