"""Puzzles that are proved: those that ship are tried on deals that the prover did not choose."""

import random

import pytest

import karibu
from karibu.coach.puzzles.collection import Puzzle, goal_at, puzzles
from karibu.coach.puzzles.finder import search
from karibu.coach.puzzles.judging import BUDGET, attempt_puzzle
from karibu.coach.puzzles.proof import Prover, sound_moves
from karibu.games.registry import RULEBOOKS
from tests.server.endgames import LAST_GIFT, LAST_SALES

PUZZLES = [puzzle for game in RULEBOOKS for puzzle in puzzles(game).values() if puzzle.proved]
DEALS = 6


def made_up(position):
    return Puzzle(
        f"made-up-{hash(str(position))}", "win", 1, [], [], karibu.from_position(position).position()
    )


def is_certain(position):
    game = karibu.from_position(position, seed=0)
    return Prover(goal_at(game), BUDGET).holds(game)


def jambo_ending(me, rival, **table):
    return LAST_SALES | {"actions": 5, "players": [me, {"gold": 60, **rival}], **table}


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_the_solution_is_accepted_and_the_goal_is_met_on_random_deals(puzzle):
    attempt = attempt_puzzle(puzzle, puzzle.solution)
    assert (attempt.done, attempt.mistake, attempt.played) == (True, None, puzzle.solution)
    start = puzzle.opening()
    goal = goal_at(start)
    prover = Prover(goal, 10 * BUDGET)
    for seed in range(DEALS):
        game, rival = karibu.from_view(start.view(goal.seat), seed), random.Random(seed)
        while (margin := goal.margin(game.view(goal.seat))) is None:
            mine = game.to_move == goal.seat
            game.play(next(sound_moves(prover, game)) if mine else rival.choice(game.legal_moves()))
        assert margin >= 0
        assert puzzle.goal != "win" or goal.seat in game.result.winners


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
    _, [puzzle] = search(game, range(seed, seed + 1), lambda share: None)
    assert attempt_puzzle(puzzle, puzzle.solution).done


def test_a_step_that_goes_wrong_halfway_is_judged_whole_and_not_played_at_all():
    """Each gem that is kept scores a point. The seat needs one coin more, and can spare two points."""
    me = {"coins": 0, "donated": 5, "score": 10, "last_die": 6, "gems": {"clear": 7}}
    rivals = [
        {"coins": 0, "donated": gift, "score": score, "last_die": 6} for gift, score in ((5, 0), (9, 15))
    ]
    chests = [{"least": gift, "most": gift} for gift in (5, 5, 9)]
    table = {"game": "livingstone", "boat": 10, "acted": True, "dice": [1], "known": {"chests": chests}}
    puzzle = made_up(table | {"players": [me, *rivals]})
    assert attempt_puzzle(puzzle, ["sell clear"] * 7).played == ["sell clear"] * 2
    whole = attempt_puzzle(puzzle, ["sell clear"] * 7, together=7)
    assert (whole.played, len(whole.frames)) == ([], 1)
    assert whole.mistake == {"code": "page-puzzle-livingstone-short", "values": {"short": 5}}
    assert attempt_puzzle(puzzle, ["sell clear"] * 2, together=2).played == ["sell clear"] * 2


def test_all_three_of_the_dancers_wares_are_pointed_out():
    me = {"gold": 48, "wares": {"tea": 2, "salt": 1, "silk": 1}, "hand": ["dancer", "fruit+hides+tea"]}
    puzzle, opening = made_up(jambo_ending(me, {})), ["play dancer", "discard fruit+hides+tea"]
    line = attempt_puzzle(puzzle, opening).line
    assert [move.split()[0] for move in line] == ["give"] * 3
    assert attempt_puzzle(puzzle, [*opening, *line, "end"]).done
