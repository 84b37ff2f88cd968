"""The file that `karibu rules` prints is whole and true, and reads back."""

import random
import tomllib
from dataclasses import astuple

import pytest

import karibu
from karibu.games.registry import RULEBOOKS
from karibu.rulesfile import commented, read_rules
from karibu.rulesfile.ranges import ranges
from tests.engine.subjects import SUBJECTS

KEYS = [(name, key) for name, rulebook in RULEBOOKS.items() for key in rulebook.full_rules(None)]


@pytest.mark.parametrize("name", RULEBOOKS)
def test_it_is_strict_toml_with_every_value_its_range_and_its_standing(name):
    text, values = commented(name), RULEBOOKS[name].full_rules(None)
    assert tomllib.loads(text) == values | {"edition": 1}
    assert text.count("# Range: ") == text.count("# Standing: ") == len(values)


def test_a_house_value_says_so_and_a_changed_one_gives_the_standard():
    text = commented("livingstone", {"tents": 9})
    assert "# Range: 1 to 30 numbers, each 0 to 100.\n# Standing: House." in text
    assert "tents = 9  # standard: 11\n" in text


def with_first(value, number):
    if isinstance(value, dict):
        key = next(iter(value))
        return value | {key: with_first(value[key], number)}
    return [number, *value[1:]] if isinstance(value, list) else number


@pytest.mark.parametrize(("name", "key"), KEYS)
def test_a_range_is_just_what_the_engine_takes(name, key):
    value = RULEBOOKS[name].full_rules(None)[key]
    least, most, fewest, longest = astuple(ranges(name)[key])
    good = [with_first(value, least), with_first(value, most)]
    bad = [with_first(value, least - 1), with_first(value, most + 1)]
    if isinstance(value, list):
        good += [[least] * fewest, [most] * longest]
        bad += [[least] * (fewest - 1), [least] * (longest + 1)]
    for allowed in good:
        assert karibu.new_game(name, seed=1, rules={key: allowed}).playout(limit=200)
    for refused in bad:
        with pytest.raises(karibu.InvalidInput):
            karibu.new_game(name, rules={key: refused})


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize("seed", range(5))
def test_random_rules_come_back_through_a_file_and_a_record(name, seed, tmp_path):
    rules, path = SUBJECTS[name].random_rules(random.Random(seed)), tmp_path / "mine.toml"
    path.write_text(commented(name, rules), encoding="utf-8")
    game = karibu.new_game(name, seed=seed, rules=read_rules(name, str(path)))
    game.playout(limit=200)
    kept = karibu.replay(game.record()).position()["rules"]
    assert RULEBOOKS[name].full_rules(kept) == RULEBOOKS[name].full_rules(rules)
