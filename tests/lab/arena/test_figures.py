"""Shares of the win, intervals and ratings."""

import random

import pytest

from karibu import Result
from karibu.lab.arena.intervals import interval
from karibu.lab.arena.ratings import ratings
from karibu.lab.arena.report import report
from karibu.lab.arena.results import Forfeit, GameSummary, Timing
from tests.lab.arena.contests import contest


def test_a_win_a_draw_and_a_forfeit_are_shared_out():
    timings = [Timing(2, 1.0, 0.75), Timing(0, 0, 0), Timing(0, 0, 0)]
    summaries = [
        GameSummary(2, None, Forfeit(0, "hung", "Late."), timings),  # Seats: third, first, second.
        GameSummary(0, Result([0, 1], [30, 30, 40], [2]), None, timings),
        GameSummary(1, None, None, timings),
    ]
    told = report(contest("livingstone", "random", "novice", "casual", games=6), summaries, 1)
    assert [bot["wins"] for bot in told["bots"]] == pytest.approx([4 / 3, 4 / 3, 1 / 3], abs=1e-6)
    assert [bot["mean_score"] for bot in told["bots"]] == [30, 30, 40]
    assert [bot["forfeits"] for bot in told["bots"]] == [0, 0, 1]
    assert (told["bots"][0]["mean_seconds"], told["bots"][0]["longest_seconds"]) == (0.5, 0.75)
    assert told["bots"][0]["rating"] == told["bots"][1]["rating"] > 0 > told["bots"][2]["rating"]
    assert [seat["wins"] for seat in told["seats"]] == pytest.approx([5 / 6, 4 / 3, 5 / 6], abs=1e-6)
    assert (told["games"], told["planned"], told["draws"]) == (3, 6, 1)
    assert told["forfeits"] == [{"game": 3, "entrant": 3, "seat": 0, "cause": "hung", "detail": "Late."}]


def test_independent_games_get_about_wilsons_interval():
    deals = [[1, 1]] * 128 + [[1, 0]] * 64 + [[0, 0]] * 8
    assert interval(deals) == pytest.approx((0.758, 0.836), abs=0.001)


def test_the_interval_narrows_when_the_seat_decides_and_widens_when_the_deal_does():
    by_seat, by_deal = interval([[1, 0]] * 90 + [[1, 1], [0, 0]] * 5), interval([[1, 1], [0, 0]] * 50)
    assert by_seat == pytest.approx((0.467, 0.533), abs=0.002)
    assert by_deal == pytest.approx((0.403, 0.597), abs=0.002)


def test_a_few_games_never_claim_certainty():
    assert interval([]) == interval([[1, 1]]) == (0, 1)
    assert interval([[1, 1]] * 10) == pytest.approx((0.66, 1), abs=0.01)
    assert interval([[1, 0]] * 10)[0] < 0.41


@pytest.mark.parametrize("deals", [8, 50])
@pytest.mark.parametrize(
    "kinds",
    [[(0.5, 0.5)], [(0.95, 0.95)], [(0.95, 0.15)], [(0.9, 0.9), (0.1, 0.1)], [(0.7, 0.1, 0.1, 0.1)]],
    ids=["even", "lopsided", "by-seat", "by-deal", "four"],
)
def test_the_interval_holds_the_true_rate_about_95_times_in_100(kinds, deals):
    """A kind of deal is the chance of a win from each seat."""
    luck, held = random.Random(1), 0
    true = sum(map(sum, kinds)) / sum(map(len, kinds))
    for _ in range(1000):
        played = [[luck.random() < chance for chance in luck.choice(kinds)] for _ in range(deals)]
        low, high = interval(played)
        held += low <= true <= high
    assert held >= 935


def test_ratings_are_on_the_elo_scale():
    true = [-400, -100, 0, 500]
    ahead = [[1e6 / (1 + 10 ** ((other - own) / 400)) for other in true] for own in true]
    assert ratings(ahead) == pytest.approx(true, abs=0.1)


def test_a_bot_that_never_loses_has_a_finite_rating():
    assert ratings([[0, 49.5], [0, 0]]) == pytest.approx([400, -400])
