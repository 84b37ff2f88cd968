"""The puzzles that ship are proved again, and tried on deals that the prover did not choose."""

import random

import pytest

import karibu
from karibu.coach.puzzles.collection import Puzzle, puzzles, quest_at
from karibu.coach.puzzles.finder import search, varied
from karibu.coach.puzzles.judging import BUDGET, attempt_puzzle
from karibu.coach.puzzles.proof import Prover
from karibu.coach.puzzles.walk import sound_moves
from karibu.games.registry import RULEBOOKS
from tests.server.endgames import LAST_GIFT, LAST_SALES

PUZZLES = [puzzle for game in RULEBOOKS for puzzle in puzzles(game).values()]
DEALS = 6


def made_up(position):
    return Puzzle(
        f"made-up-{hash(str(position))}", "win", 1, [], [], karibu.from_position(position).position()
    )


def is_certain(position):
    game = karibu.from_position(position, seed=0)
    return Prover(quest_at(game), BUDGET).holds(game)


def jambo_ending(me, rival, **table):
    return LAST_SALES | {"actions": 5, "players": [me, {"gold": 60, **rival}], **table}


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_game_has_twenty_or_more_and_the_easiest_come_first(game):
    grades = [puzzle.grade for puzzle in puzzles(game).values()]
    assert len(grades) >= 20
    assert grades == sorted(grades)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_the_solution_is_accepted_and_the_goal_is_met_on_random_deals(puzzle):
    attempt = attempt_puzzle(puzzle, puzzle.solution)
    assert (attempt.done, attempt.mistake, attempt.played) == (True, None, puzzle.solution)
    start = puzzle.opening()
    quest = quest_at(start)
    prover = Prover(quest, 10 * BUDGET)
    for seed in range(DEALS):
        game, rival = karibu.from_view(start.view(quest.seat), seed), random.Random(seed)
        while (margin := quest.margin(game.view(quest.seat))) is None:
            mine = game.to_move == quest.seat
            game.play(next(sound_moves(prover, game)) if mine else rival.choice(game.legal_moves()))
        assert margin >= 0
        assert puzzle.goal != "win" or quest.seat in game.result.winners


def test_every_winning_line_is_accepted():
    for first, second in (("tea+tea+tea", "salt+salt+salt"), ("salt+salt+salt", "tea+tea+tea")):
        assert attempt_puzzle(made_up(LAST_SALES), [f"sell {first}", f"sell {second}", "end"]).done


def test_a_move_that_can_fail_is_not_played_and_is_told_why():
    short = attempt_puzzle(made_up(LAST_SALES), ["sell tea+tea+tea", "end"])
    assert (short.played, short.done) == (["sell tea+tea+tea"], False)
    assert short.mistake == {"code": "page-puzzle-jambo-short", "values": {"short": 9}}
    out = attempt_puzzle(made_up(LAST_GIFT), ["coins 6", "end"])
    assert out.mistake["code"] == "page-puzzle-livingstone-out"


def test_a_win_that_a_hidden_guard_could_spoil_is_not_certain():
    me = {"gold": 50, "wares": {"tea": 2}, "hand": ["parrot", "tea+tea+tea"]}
    assert is_certain(jambo_ending(me, {"wares": {"tea": 1}, "hand": []}))
    assert not is_certain(jambo_ending(me, {"wares": {"tea": 1}, "hand": ["well"]}))


def test_a_win_that_needs_a_lucky_draw_is_not_certain():
    me = {"gold": 50, "wares": {"tea": 3}, "hand": []}
    assert not is_certain(jambo_ending(me, {}, phase="start", deck=["tea+tea+tea"]))


@pytest.mark.parametrize(("game", "seed"), [("jambo", 2), ("livingstone", 277)])
def test_the_finder_finds_a_puzzle_that_it_can_solve(game, seed):
    _, finds = search(game, range(seed, seed + 1), lambda share: None)
    [puzzle] = varied(finds, 1)
    assert attempt_puzzle(puzzle, puzzle.solution).done
