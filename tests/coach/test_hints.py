"""Hints. Where a test names the best move, the game's end is in sight, so any net would find it."""

import json
from pathlib import Path

import pytest

import karibu
from karibu.coach import hints
from karibu.coach.chances import Curve, curve
from karibu.coach.hints import hint
from karibu.text import say

TABLES = [("jambo", 2), ("livingstone", 2), ("livingstone", 5)]


def test_a_hint_plans_the_turn_that_wins():
    me = {"gold": 50, "hand": ["tea+tea+tea", "tea+tea+tea", "wise-man"]}
    position = {"game": "jambo", "players": [me, {"gold": 62}], "closer": 1, "phase": "play"}
    best = hint(karibu.from_position(position).view(0))["moves"][0]
    assert [best["move"], *best["plan"]] == ["play wise-man", "buy tea+tea+tea", "sell tea+tea+tea", "end"]
    assert best["chance"] > 0.9
    assert best["reasons"][0] == {"code": "jambo-reason-wins", "values": {"gold": 62, "rival": 62}}


def test_no_plan_gives_twice_and_one_that_ends_the_game_leaves_no_doubt_for_a_card_that_it_keeps():
    me = {"coins": 6, "donated": 16, "gems": {"clear": 1, "blue": 2}, "hand": ["boat-stays"], "last_die": 4}
    players = [me, {"coins": 0, "donated": 27, "last_die": 6}]
    table = {"game": "livingstone", "rules": "duel", "boat": 9, "acted": True, "dice": [4]}
    moves = karibu.analyse(karibu.from_position(table | {"players": players}).view(0))["moves"]
    plans = {advice["move"]: advice for advice in moves}
    assert plans["donate 6"]["plan"] == ["end"]
    assert plans["donate 6"]["chance"] < 0.05
    assert "livingstone-reason-favour-safe" in [reason["code"] for reason in plans["sell blue"]["reasons"]]


def test_the_last_gift_is_a_move_of_its_own():
    players = [{"coins": 9, "last_die": 6}, {"coins": 0, "donated": 5, "last_die": 6}]
    position = {"game": "livingstone", "players": players, "boat": 10, "acted": True, "dice": [1, 1]}
    (only,) = hint(karibu.from_position(position).view(0))["moves"]
    assert (only["move"], only["plan"], only["chance"]) == ("donate 9", ["end"], 1)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_hints_are_ranked_legal_and_worded(name, players, monkeypatch):
    monkeypatch.setattr(hints, "HINT_ITERATIONS", 40)
    game = karibu.new_game(name, players, seed=3)
    while (seat := game.to_move) is not None and game.move_count < 400:
        found = hint(game.view(seat))
        chances = [advice["chance"] for advice in found["moves"]]
        assert found == json.loads(json.dumps(found))
        assert 1 >= chances[0] >= chances[-1] >= 0
        assert len({advice["move"] for advice in found["moves"]}) == len(chances) <= 3
        for advice in found["moves"]:
            assert all(say(**words) for words in advice["labels"] + advice["reasons"])
            trial = game.copy()
            for move in [advice["move"], *advice["plan"]]:
                if trial.to_move != seat:
                    trial.play("pass")
                assert trial.to_move == seat
                trial.play(move)
        game.playout(limit=13)


def test_the_same_view_gets_the_same_hint():
    view = karibu.new_game("jambo", seed=1).view(0)
    assert hint(view) == hint(karibu.from_view(view, seed=2).view(0))


@pytest.mark.parametrize("seat", [1, None])
def test_there_is_no_hint_for_a_seat_that_is_not_to_move(seat):
    with pytest.raises(karibu.InvalidInput) as refused:
        hint(karibu.new_game("jambo", seed=1).view(seat))
    assert refused.value.code == "nothing-to-choose"


def test_a_game_or_a_position_in_place_of_a_view_is_told_where_to_get_one():
    game = karibu.new_game("jambo", seed=1)
    for given in (game, game.position()):
        with pytest.raises(karibu.InvalidInput, match=r"game\.view\(game\.to_move\)"):
            karibu.analyse(given)


def test_a_curve_stretches_the_values_between_a_sure_loss_and_a_sure_win():
    straight = Curve(lost=0.1, won=0.9, slope=1, shift=0)
    assert [straight.chance(value) for value in (0, 0.1, 0.3, 0.9, 1)] == pytest.approx([0, 0, 0.25, 1, 1])


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_fitted_chance_rises_with_the_value(name, players):
    chances = [curve(name, players).chance(step / 100) for step in range(101)]
    assert chances == sorted(chances)
    assert chances[0] < 0.02
    assert chances[-1] > 0.98


def test_in_livingstones_last_round_a_chance_is_that_of_playing_it_out():
    """One stone in two is a red gem, and only that pays the Queen enough."""
    rivals = [{"coins": 0, "donated": 4, "last_die": 6, "score": 10}] * 2
    rules = {"stones": {"rubble": 1, "white": 0, "clear": 0, "blue": 0, "red": 1}}
    position = {"game": "livingstone", "rules": rules, "boat": 10, "dice": [1]}
    game = karibu.from_position(position | {"players": [{"coins": 0, "score": 30}, *rivals]})
    chances = {advice["move"]: advice["chance"] for advice in hint(game.view(0))["moves"]}
    assert 0.42 < chances["mine 1"] < 0.58


def test_an_analysis_has_every_sensible_move_and_repeats():
    view = karibu.from_position({"game": "livingstone", "players": [{}] * 3, "dice": [1, 3, 5]}, 1).view(0)
    found = karibu.analyse(view, iterations=30)
    chances = [advice["chance"] for advice in found["moves"]]
    assert {advice["move"] for advice in found["moves"]} == {
        f"{verb} {die}" for verb in ("card", "coins", "mine", "tent") for die in (1, 3, 5)
    }
    assert chances == sorted(chances, reverse=True)
    assert found == karibu.analyse(view, iterations=30)
    assert len(karibu.analyse(view, seconds=0.05)["moves"]) == 12


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"iterations": 0}, {"seconds": 1, "iterations": 1}])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(karibu.InvalidInput):
        karibu.analyse(karibu.new_game("jambo", seed=1).view(0), **budget)


def test_a_lead_that_wins_every_playout_is_still_no_certainty():
    players = [{"gold": 58, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}, {"gold": 0}]
    view = karibu.from_position({"game": "jambo", "players": players}, seed=1).view(0)
    assert 0.99 < karibu.analyse(view, iterations=100)["moves"][0]["chance"] < 1


@pytest.mark.slow
def test_rules_that_make_each_try_endless_still_get_a_hint_within_its_work():
    game = karibu.replay((Path(__file__).with_name("samples") / "endless-hint.karibu").read_bytes())
    assert hint(game.view(game.to_move))["moves"][0]["move"] in game.legal_moves()


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ({"game": "livingstone", "players": [{"coins": 100_000}, {}, {}], "dice": [1, 2, 3]}, "coins 1"),
        ({"game": "livingstone", "players": [{"coins": 100_000}, {}], "dice": [1, 2], "boat": 10}, "coins 1"),
        (
            {
                "game": "jambo",
                "players": [{"gold": 100_000, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}, {}],
            },
            "sell tea+tea+tea",
        ),
    ],
)
def test_money_beyond_the_limit_of_a_position_troubles_no_bot_and_no_coach(position, move):
    game = karibu.from_position(position, seed=1)
    game.play(move)
    view = game.view(0)
    assert karibu.analyse(view, iterations=10)["moves"][0]["move"] in view["legal_moves"]
    for level in ("novice", "casual", "strong"):
        assert karibu.bot(level, seed=1).choose(view) in view["legal_moves"]
    game.play("end")
    assert karibu.review(game.record(), seat=0)["verdicts"]
