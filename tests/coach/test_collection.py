"""The collection that ships, and how one is made. Nothing here searches the puzzles again."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import karibu
from karibu.coach.analyst import Analyst
from karibu.coach.decisions import LEAST_MISTAKE
from karibu.coach.puzzles.collection import BEST, Puzzle, puzzles
from karibu.coach.puzzles.difficulty import failure_rate
from karibu.coach.puzzles.judging import attempt_puzzle
from karibu.coach.puzzles.measuring import measured
from karibu.coach.puzzles.selection import collected, riddle_of
from karibu.games.registry import RULEBOOKS
from karibu.text import say
from tests.server.endgames import LAST_SALES

RELEASED = [
    line.split() for line in Path(__file__).with_name("released_puzzles.txt").read_text().splitlines()
]
ONE_SALE = LAST_SALES | {
    "actions": 1,
    "players": [
        {"gold": 55, "wares": {"tea": 3}, "hand": ["tea+tea+tea", "well"]},
        {"gold": 64, "hand": []},
    ],
}
"""Only the sale wins."""

each_game = pytest.mark.parametrize("game", RULEBOOKS)


def offered(game):
    return [puzzle for puzzle in puzzles(game).values() if not puzzle.retired]


def made_up(position, solution, losses, **more):
    whole = karibu.from_position(position, seed=0).position()
    return Puzzle("made-up", BEST, 1, [], solution, whole, chance=0.6, losses=losses, **more)


@each_game
def test_a_game_has_two_hundred_with_no_repeat_and_no_idea_over_a_fifth(game):
    all_of_them = offered(game)
    assert len({riddle_of(puzzle) for puzzle in all_of_them}) == len(all_of_them) >= 200
    assert max(Counter(puzzle.idea for puzzle in all_of_them).values()) <= len(all_of_them) / 5


@each_game
def test_grades_follow_how_often_the_bots_fail(game):
    steps = [(puzzle.difficulty, puzzle.grade) for puzzle in puzzles(game).values()]
    assert steps == sorted(steps) == sorted(steps, key=lambda step: step[1])
    assert steps[0][0] < 0.25
    assert steps[-1][0] > 0.75
    assert {grade for _, grade in steps} == {1, 2, 3}


def test_many_are_from_the_middle_of_a_game():
    richest = [max(player["gold"] for player in each.position["players"]) for each in offered("jambo")]
    assert sum(gold < 45 for gold in richest) >= 50
    assert sum(each.position["boat"] <= 8 for each in offered("livingstone")) >= 50


@pytest.mark.parametrize(("game", "ids"), [(game, ids) for game, *ids in RELEASED])
def test_every_released_puzzle_is_still_there(game, ids):
    assert [puzzles(game)[id].proved for id in ids] == [True] * 24


@pytest.mark.slow
@each_game
def test_every_measured_solution_is_accepted_and_explained_and_its_runner_up_is_not(game):
    for puzzle in (each for each in offered(game) if not each.proved):
        assert min(loss for losses in puzzle.losses for loss in losses.values()) >= 0.9 * LEAST_MISTAKE
        solved = attempt_puzzle(puzzle, puzzle.solution)
        assert (solved.done, solved.mistake, solved.played) == (True, None, puzzle.solution)
        assert all(say(told["code"], told["values"]) for told in solved.reasons[1:])
        wrong = attempt_puzzle(puzzle, [min(puzzle.losses[0], key=puzzle.losses[0].get)])
        assert (wrong.played, wrong.mistake["code"], wrong.forgiven) == ([], "page-puzzle-best-loses", False)


def test_the_only_move_that_wins_is_measured_as_clearly_best():
    puzzle = measured(Analyst("jambo", 2), karibu.from_position(ONE_SALE, seed=0).position())
    assert (puzzle.solution, puzzle.proved) == (["sell tea+tea+tea"], False)
    assert puzzle.losses[0]["end"] > 0.9


def test_two_moves_that_win_alike_make_no_puzzle():
    assert measured(Analyst("jambo", 2), karibu.from_position(LAST_SALES, seed=0).position()) is None


def test_a_solution_that_the_bots_play_is_easy_and_one_that_they_shun_is_hard():
    assert failure_rate(made_up(ONE_SALE, ["sell tea+tea+tea"], [{"end": 1, "play well": 1}])) < 0.25
    assert failure_rate(made_up(ONE_SALE, ["play well"], [{"end": 1, "sell tea+tea+tea": 1}])) > 0.75


def test_a_repeat_is_left_out_unless_it_was_released_and_then_it_is_retired():
    first = made_up(ONE_SALE, ["sell tea+tea+tea"], [{"end": 1}])
    repeat, same_idea = replace(first, id="repeat"), replace(first, id="same-idea", losses=[{"play well": 1}])
    other = replace(first, id="other", solution=["play well"])
    assert {each.id for each in collected([first, repeat, same_idea, other], 5)} == {"made-up", "other"}
    kept = collected([same_idea], 10, kept=[first, repeat])
    assert {each.id: each.retired for each in kept} == {"made-up": False, "repeat": True, "same-idea": False}


def test_a_move_that_is_beside_the_point_is_forgiven_and_one_button_may_run_into_the_plan():
    table = {
        "game": "livingstone",
        "dice": [4],
        "players": [{"coins": 1, "gems": {"clear": 2, "red": 1}}, {}],
    }
    puzzle = made_up(table, ["sell red"], [{"coins 4": 0.12}], plan=["sell clear", "tent 4"])

    def told(*moves):
        attempt = attempt_puzzle(puzzle, list(moves), together=len(moves))
        return attempt.mistake and attempt.mistake["code"], attempt.forgiven, attempt.done

    assert told("donate 1") == ("page-puzzle-best-not-weighed", True, False)
    assert told("sell clear", "sell clear", "sell red") == ("page-learn-too-much", True, False)
    assert told("sell clear", "sell red") == told("Sell  Red") == (None, False, True)
    assert attempt_puzzle(puzzle, ["coins 4"]).mistake["values"] == {"loss": 12}
    with pytest.raises(karibu.IllegalMove):
        attempt_puzzle(puzzle, ["coins 5"])
