"""The day that a second edition comes. It is made in a copy of the package, as a maintainer would make it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import karibu
from karibu.engine.cardset import MOST_KINDS, card_list, first, gathered, kinds, listed
from karibu.games.registry import RULEBOOKS

ROOT = Path(__file__).parents[2]
CORRECTIONS = {
    "jambo": {"goal_gold": 70, "cards": {"parrot": 3}},
    "livingstone": {"tent_prices": [2] * 10, "cards": {"market": 4}},
}
MUST_STILL_PASS = [
    "tests/engine/second_edition.py",
    "tests/engine/test_record.py::test_a_kept_record_reaches_its_kept_position_whatever_the_seed",
    "tests/engine/test_record.py::test_records_are_still_written_in_format_one",
    "tests/engine/test_pickles.py",
    "tests/server/test_durability.py::test_a_database_of_the_first_release_still_plays",
    "tests/bots/test_weights.py::test_weights_of_version_1_play",
    "tests/adapters/test_spaces.py::test_version_1_is_as_it_was_promised",
]


@pytest.mark.slow
def test_a_second_edition_costs_nobody_a_game(tmp_path):
    left_out = shutil.ignore_patterns("*.so", "*.pyd")
    package = Path(shutil.copytree(Path(karibu.__file__).parent, tmp_path / "karibu", ignore=left_out))
    for name, correction in CORRECTIONS.items():
        rules = package / "games" / name / "rules.py"
        source = rules.read_text(encoding="utf-8")
        rules.write_text(source.replace("Json]] = []", f"Json]] = [{correction}]"), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *MUST_STILL_PASS]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("name", CORRECTIONS)
def test_the_first_edition_never_changes(name):
    sample = (Path(__file__).with_name("samples") / f"format-1-{name}.txt").read_text(encoding="utf-8")
    assert karibu.replay(sample).position()["rules"] == "standard"
    assert RULEBOOKS[name].values.read("standard", 1).edition == 1


def test_a_set_holds_62_kinds_of_card_and_one_more_is_refused():
    names = card_list([f"card-{number}" for number in range(MOST_KINDS)])
    assert listed(gathered(list(range(MOST_KINDS))), names) == names
    assert first(kinds(gathered([61]))) == 61
    with pytest.raises(ValueError, match="at most 62 kinds, and this game has 63"):
        card_list([*names, "one-more"])
