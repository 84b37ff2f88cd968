"""How ratings move, and who is paired with whom."""

from itertools import islice

import pytest

from benchmarks.simulated_club import SEAT_SHARES, season
from karibu.bots.levels import levels_of
from karibu.club import bot_ratings
from karibu.club.matchmaking import Seeker, table_for
from karibu.club.ratings import SETTLED_DEVIATION, Rating, rate
from karibu.games.registry import RULEBOOKS


def settled(mean):
    return Rating(mean, SETTLED_DEVIATION)


def test_an_upset_moves_ratings_more_than_an_expected_win():
    strong, weak = settled(1700), settled(1300)
    expected, upset = (rate([strong, weak], places)[0].mean - 1700 for places in ([1, 2], [2, 1]))
    assert upset / expected == pytest.approx(-10, rel=0.05)  # 400 points are odds of 10 to 1.


def test_a_shared_first_place_is_worth_more_than_a_third():
    first, also_first, third, fourth = (each.mean for each in rate([Rating()] * 4, [1, 1, 3, 4]))
    assert first == also_first > 1500 > third > fourth


def test_beating_a_far_weaker_bot_leaves_a_rating_provisional():
    rating = Rating()
    for _ in range(30):
        rating = rate([rating, settled(500)], [1, 2])[0]
    assert rating.provisional
    assert rating.shown < 1700


@pytest.mark.parametrize("shares", SEAT_SHARES)
def test_forty_games_rank_a_simulated_club_well(shares):
    [after] = islice(season(shares, seed=1), 39, 40)
    assert after.pairs_in_order > 0.85
    assert after.provisional < 0.1


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_level_has_a_rating_and_distant_levels_are_in_order(game):
    """If a level is new, run `python -m benchmarks.bot_ratings`."""
    ratings = bot_ratings.of_game(game)
    assert list(ratings) == list(levels_of(game))
    # Neighbours need not be: levels are ordered by their wins, and ratings count every place.
    assert ratings["random"] < ratings["apprentice"] < ratings["casual"] == 1500 < ratings["master"]


def paired(others, players=2, now=0, apart=()):
    seekers = [Seeker(name, rating, 0) for name, rating in others.items()]
    table = table_for(Seeker("me", 1500, 0), seekers, players, now, lambda *pair: set(pair) in apart)
    return table and [each.person_id for each in table[1:]]


def test_the_nearest_rating_is_paired_and_a_distant_one_only_after_a_wait():
    assert paired({"far": 1590, "near": 1480}) == ["near"]
    assert paired({"far": 1900}) is None
    assert paired({"far": 1900}, now=10) == ["far"]


def test_a_table_waits_until_it_is_full_and_seats_no_two_who_are_kept_apart():
    others = {"a": 1500, "b": 1510, "c": 1520}
    assert paired(others, players=5) is None
    assert paired(others, players=3, apart=[{"a", "b"}]) == ["a", "c"]
    assert paired(others, apart=[{"me", "a"}]) == ["b"]
