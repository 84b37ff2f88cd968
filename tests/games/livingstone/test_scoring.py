"""The end of the game."""

import pytest

import karibu
from tests.engine.playing import play
from tests.games.livingstone.table import livingstone


def ended(**values):
    return play(livingstone("1", boat=10, **values), "coins 1, end").result


@pytest.mark.parametrize(("row", "bonus"), list(enumerate([12, 10, 8, 6, 4, 2], start=1)))
def test_the_most_tents_in_a_row_score_its_bonus(row, bonus):
    tents = [(1, row, 1), (2, row, 1), (3, row, 0)]
    assert ended(tents=tents).scores == [0, bonus, 0]
    assert ended(tents=tents, rules="basic").scores == [0, 0, 0]


def test_tied_players_share_a_bonus_rounded_down():
    assert ended(tents=[(1, 2, 0), (2, 2, 1), (3, 2, 2)]).scores == [3, 3, 3]


def test_the_last_column_scores_before_the_bonuses():
    assert ended(tents=[(10, 6, 0)]).scores == [6 + 2, 0, 0]


def test_gems_and_points_cards_score_but_coins_and_other_cards_do_not():
    assert ended(coins=50, gems="clear red", hand="points-2 points-4 collector coins-5").scores == [8, 0, 0]


def test_whoever_gave_least_is_out_whatever_the_score():
    result = ended(score=99, donated=1, others=[{"score": 5, "donated": 2}, {"score": 4, "donated": 9}])
    assert result == karibu.Result(winners=[1], scores=[99, 5, 4], eliminated=[0])


def test_all_who_tie_for_least_are_out():
    result = ended(score=9, others=[{"score": 9}, {"donated": 1}])
    assert (result.winners, result.eliminated) == ([2], [0, 1])


def test_if_everyone_ties_nobody_is_out_and_equal_scores_share_the_win():
    result = ended(score=9, others=[{"score": 9}, {}])
    assert (result.winners, result.eliminated) == ([0, 1], [])


def test_of_two_players_the_larger_donor_wins():
    assert ended(score=99, others=[{"donated": 1}]).winners == [1]
