"""What pairing promises, for fields of 4 to 200 players with seeded results."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from karibu.club.tournaments import entries, pairing, rounds
from karibu.club.tournaments.groups import table_sizes
from karibu.club.tournaments.history import History
from karibu.club.tournaments.standings import points_of, standings, win_points
from tests.club.tournament_runs import by_luck, played_out, signed_up, with_results

SMALL = range(4, 18)
LARGE = [31, 40, 57, pytest.param(199, marks=pytest.mark.slow), pytest.param(200, marks=pytest.mark.slow)]


def meetings(tournament):
    history = History(tournament)
    return [history.met[one][other] for one, other in combinations(tournament.entries, 2)]


def leads(tournament):
    """For each player, first seats less second seats."""
    history = History(tournament)
    return [sum(1 - 2 * seat for _, seat in history.seats[player]) for player in tournament.entries]


def assert_all_are_placed_once(each, players):
    assert sorted([*each.byes, *(player for match in each.matches for player in match.players)]) == sorted(
        players
    )


@pytest.mark.parametrize("players", [*SMALL, *LARGE])
def test_a_swiss_for_two_repeats_no_meeting_or_bye_and_evens_out_the_seats(players):
    for seed in range(10 if players in SMALL else 1):
        tournament = played_out(signed_up(players, id=f"cup{seed}"), seed)
        assert len(tournament.rounds) == pairing.swiss_rounds(players)
        for each in tournament.rounds:
            assert_all_are_placed_once(each, tournament.entries)
            assert len(each.byes) == players % 2
        assert max(meetings(tournament)) == 1
        assert max(History(tournament).byes.values(), default=0) <= 1
        assert max(map(abs, leads(tournament))) <= 2


def test_a_swiss_begins_with_the_upper_half_against_the_lower_and_the_lowest_rests():
    first = rounds.advance(signed_up("abcdefg"), 0).rounds[0]
    assert [sorted(match.players) for match in first.matches] == [["a", "d"], ["b", "e"], ["c", "f"]]
    assert first.byes == ("g",)


def test_in_a_swiss_of_sixteen_the_unbeaten_meet_until_one_is_left():
    tournament, luck = signed_up(16, rounds=4), by_luck(Random(1))
    for _ in range(4):
        points = points_of(tournament)
        tournament = rounds.advance(tournament, 0)
        unbeaten = {player for player in points if points[player] == max(points.values())}
        assert all(len(unbeaten & set(match.players)) != 1 for match in tournament.running)
        tournament = with_results(tournament, luck)
    assert [standing.points for standing in standings(tournament)][:2] == [4, 3]


def test_a_swiss_with_more_rounds_than_rivals_goes_round_again():
    assert set(meetings(played_out(signed_up(4, rounds=6)))) == {2}


@pytest.mark.parametrize("players", [*SMALL, *LARGE[:3], 100])
def test_in_a_round_robin_for_two_all_meet_once_with_half_of_the_first_seats(players):
    announced = signed_up(players, system="round-robin")
    tournament = played_out(announced)
    assert len(tournament.rounds) == pairing.rounds_left(announced) == players - 1 + players % 2
    assert set(meetings(tournament)) == {1}
    assert set(map(abs, leads(tournament))) == {1 - players % 2}
    for seats in History(tournament).seats.values():
        assert not any(seats[at] == seats[at + 1] == seats[at + 2] for at in range(len(seats) - 2))


def test_only_five_players_do_not_fit_tables_of_three_and_four():
    for players in range(4, 201):
        sizes = table_sizes(players, (3, 4))
        assert sum(sizes) == (4 if players == 5 else players)
        assert set(sizes) <= {3, 4}
        assert sizes.count(3) <= 3


@pytest.mark.parametrize("players", [*SMALL, *LARGE])
def test_a_swiss_at_larger_tables_repeats_few_meetings_and_evens_out_the_seats(players):
    tournament = played_out(signed_up(players, "livingstone"))
    for each in tournament.rounds:
        assert_all_are_placed_once(each, tournament.entries)
        assert {len(match.players) for match in each.matches} <= {3, 4}
    met = meetings(tournament)
    assert max(met) <= (1 if players > 30 else sum(met) / len(met) + 2.5)
    # Two games in the last of four seats would cost 0.14.
    assert max(abs(History(tournament).edge(player)) for player in tournament.entries) < 0.11


def test_at_larger_tables_the_leaders_are_brought_together():
    tournament = with_results(rounds.advance(signed_up(64, "livingstone"), 0), by_luck(Random(1)))
    points = points_of(tournament)
    assert all(
        len({points[each] for each in match.players}) == 1 for match in rounds.advance(tournament, 0).running
    )


@pytest.mark.parametrize("players", [*SMALL, 40, LARGE[-1]])
def test_in_a_round_robin_at_larger_tables_all_meet_and_play_equally_often(players):
    announced = signed_up(players, "livingstone", "round-robin")
    tournament = played_out(announced)
    assert min(meetings(tournament)) >= 1
    assert len({len(seats) for seats in History(tournament).seats.values()}) == 1
    fewest = pairing.rounds_left(announced)
    assert fewest <= len(tournament.rounds) <= 1.3 * fewest + 2


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
@pytest.mark.parametrize("system", ["swiss", "round-robin"])
@pytest.mark.parametrize("seed", range(8))
def test_whoever_comes_goes_or_stays_away_a_tournament_ends_and_gives_each_games_points_once(
    game, system, seed
):
    random = Random(seed)
    tournament = signed_up(random.randint(4, 14), game, system, id=f"cup{seed}")
    for _ in range(100):
        paired = rounds.advance(tournament, 0)
        if paired.is_closed:
            break
        assert paired == rounds.advance(tournament, 0)
        assert paired.running
        assert_all_are_placed_once(paired.rounds[-1], tournament.active)
        tournament = paired
        for player in random.sample([f"p{number}" for number in range(20)], 3):
            if random.random() < 0.3:
                tournament = entries.withdraw(tournament, player, "left")
            elif not entries.why_not_enter(tournament, player):
                tournament = entries.enter(tournament, player, 1500)
        for match in tournament.running:
            places = tuple(random.randint(1, 3) for _ in match.players)
            absent = match.players[:1] if random.random() < 0.05 else ()
            ended = {match.table: replace(match, places=places, no_shows=absent, void=random.random() < 0.05)}
            tournament = rounds.record(tournament, ended, 0)
            assert rounds.record(tournament, ended, 1) is tournament
    assert paired.status == "over"
    given = Counter()
    for score in (score for standing in standings(paired) for score in standing.scores):
        given[score.table] += score.points
    for match in (match for each in paired.rounds for match in each.matches):
        assert given[match.table] == (0 if match.void else win_points(paired.plan) * len(match.players) / 2)
    if system == "round-robin" and len(paired.active) > 2:
        assert not any(History(paired).unmet(player, paired.active) for player in paired.active)
    if system == "round-robin" and game == "jambo":
        assert max(meetings(paired)) == 1
