"""What must hold once there is a second edition. `test_editions.py` makes one, and runs these against it."""

import pickle
import tomllib
from pathlib import Path

import pytest

import karibu
from karibu.adapters.spaces import Spaces
from karibu.games.starting import full_rules, guide, new_game_like, rules_of
from karibu.rulesfile import commented, read_rules, rules_in
from tests.engine.playing import complaint

GAMES = ["jambo", "livingstone"]


def edition_and_goal(game):
    view = game.view(0)
    return view["edition"], guide(view)["goal_gold"]


def test_a_new_game_has_the_latest_edition():
    game = karibu.new_game("jambo")
    assert edition_and_goal(game) == (2, 70)
    assert (game.view(0)["rules"], game.view(0)["deck_size"]) == ("standard", 101)
    assert full_rules(karibu.new_game("livingstone", rules="basic").view(0))["cards"]["market"] == 4


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, (1, 60)),
        ({"edition": 1, "rules": "standard"}, (1, 60)),
        ({"rules": {"actions": 4}}, (1, 60)),
        ({"edition": 2}, (2, 70)),
        ({"edition": 2, "rules": {"actions": 4}}, (2, 70)),
        ({"rules": {"edition": 2}}, (2, 70)),
    ],
)
def test_what_a_position_leaves_out_comes_from_its_own_edition(given, expected):
    assert edition_and_goal(karibu.from_position({"game": "jambo", "players": [{}, {}], **given})) == expected


def test_a_file_cannot_be_of_two_editions():
    position = karibu.new_game("jambo").position()
    assert "of edition 1, but" in complaint(karibu.from_position, position | {"rules": {"edition": 1}})
    record = karibu.from_position(position).record().replace("position {", 'position {"edition": 1, ')
    assert "“edition” and the header" in complaint(karibu.replay, record)


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_an_edition_stays_with_its_game_wherever_that_goes(name, edition):
    game = karibu.new_game(name, seed=1, rules={"edition": edition})
    game.playout(limit=30)
    view = game.view(game.to_move)
    bare = "".join(line for line in game.record().splitlines(True) if not line.startswith("rule "))
    for carried in (
        karibu.replay(bare),
        karibu.replay(karibu.from_position(game.position()).record()),
        karibu.from_view(view),
        pickle.loads(pickle.dumps(game)),
        game.at(3),
        new_game_like(game),
        karibu.new_game(name, rules=rules_of(view)),
        karibu.new_game(name, rules=rules_in(name, commented(name, rules_of(view)).encode())),
    ):
        assert (carried.view(0)["edition"], carried.view(0)["rules"]) == (edition, "standard")
        assert full_rules(carried.view(0)) == full_rules(view)
    assert karibu.bot("strong").choose(view) in view["legal_moves"]
    assert len(Spaces(name).observation(view)) == max(place.stop for place in Spaces(name).fields.values())


def test_a_rules_file_keeps_its_edition():
    sample = Path(__file__).parents[1] / "rulesfile" / "samples" / "edition-1-livingstone.toml"
    view = karibu.new_game("livingstone", rules=read_rules("livingstone", str(sample))).view(0)
    assert (view["edition"], full_rules(view)["cards"]["market"], full_rules(view)["tents"]) == (1, 3, 12)
    assert edition_and_goal(karibu.new_game("jambo", rules=rules_in("jambo", b"actions = 5"))) == (1, 60)
    assert tomllib.loads(commented("jambo")).items() >= {"edition": 2, "goal_gold": 70}.items()
