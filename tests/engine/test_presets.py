"""Rules tables and editions."""

import pytest

import karibu
from karibu.games.registry import RULEBOOKS
from tests.engine.playing import complaint


def full(name, rules):
    return RULEBOOKS[name].full_rules(rules)


def test_nested_tables_merge_and_lists_replace():
    rules = full("livingstone", {"gem_prices": {"red": 9}, "tent_prices": [7, 7]})
    assert (rules["gem_prices"], rules["tent_prices"]) == ({"clear": 1, "blue": 3, "red": 9}, [7, 7])


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ({}, "standard"),
        ({"tents": 11, "edition": 1}, "standard"),
        ({"tent_prices": [0] * 10, "row_bonuses": [0] * 6}, "basic"),
        ({"tents": 11, "stones": {"red": 6.0, "blue": 10}}, {"stones": {"red": 6}}),
    ],
)
def test_a_position_names_its_preset_or_just_what_differs(rules, shown):
    assert karibu.new_game("livingstone", rules=rules).position()["rules"] == shown


def test_a_game_keeps_its_rules_when_the_callers_table_changes():
    rules = {"tent_prices": [1, 2]}
    game = karibu.new_game("livingstone", rules=rules)
    rules["tent_prices"].clear()
    assert game.position()["rules"] == {"tent_prices": [1, 2]}


@pytest.mark.parametrize(
    ("name", "rules", "reason"),
    [
        ("jambo", {"goal": 5}, "rules has an unknown key, “goal”. Did you mean “goal_gold”?"),
        ("jambo", {"actions": 0}, "rules.actions must be a whole number from 1 to 20."),
        ("jambo", {"cards": {"ape": 16}}, "rules.cards.ape must be a whole number from 0 to 15."),
        ("jambo", {"cards": []}, "rules.cards must be a table"),
        ("jambo", {"prices": {"all-six": [1]}}, "must have 2 entries, but has 1"),
        ("jambo", {"prices": {"ape": [1, 2]}}, "unknown key"),
        ("livingstone", {"tent_prices": []}, "must have 1 to 30 entries"),
        ("livingstone", {"row_bonuses": [1]}, "must have 6 entries"),
        ("livingstone", {"stones": {"red": 100}}, "from 0 to 99"),
        ("livingstone", {"tents": float("nan")}, "whole number"),
        ("livingstone", {1: 2}, "not a name"),
    ],
)
def test_a_bad_rules_table_is_refused(name, rules, reason):
    assert reason in complaint(karibu.new_game, name, rules=rules)


@pytest.mark.parametrize("name", RULEBOOKS)
def test_all_that_is_stored_carries_its_edition_which_is_one_if_left_out(name):
    game = karibu.new_game(name)
    position = game.position()
    assert position.pop("edition") == game.view(0)["edition"] == 1
    assert "\nedition 1\n" in game.record()
    assert karibu.from_position(position).position() == game.position()
    assert karibu.replay(game.record().replace("edition 1\n", "")).record() == game.record()


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize(
    ("edition", "reason"), [(2, "needs edition 2"), (0, "edition must be a whole number")]
)
def test_an_unknown_edition_is_refused_wherever_it_stands(name, edition, reason):
    game = karibu.new_game(name)
    later = karibu.from_position(game.position()).record()
    assert reason in complaint(karibu.new_game, name, rules={"edition": edition})
    assert reason in complaint(karibu.from_position, game.position() | {"edition": edition})
    assert reason in complaint(karibu.from_view, game.view(0) | {"edition": edition})
    assert reason in complaint(karibu.replay, game.record().replace("edition 1", f"edition {edition}"))
    assert reason in complaint(
        karibu.replay, later.replace("position {", f'position {{"edition": {edition}, ')
    )
