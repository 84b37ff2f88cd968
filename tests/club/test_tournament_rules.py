"""A tournament's course, points and tie-breaks, by example."""

from dataclasses import replace

import pytest

from karibu.club.tournaments import entries, rounds
from karibu.club.tournaments.spreadsheet import as_text
from karibu.club.tournaments.standings import match_points, points_of, standings
from karibu.club.tournaments.state import Match, Round
from karibu.table.errors import NotNow
from tests.club.tournament_runs import played_out, signed_up, with_results


def after(players, *played, system="swiss"):
    """A round is written `ab cd e`: a beats b, c beats d, and e has a bye."""
    all_rounds = tuple(
        Round(
            tuple(Match(f"{number}{pair}", tuple(pair), (1, 2)) for pair in text.split() if len(pair) == 2),
            tuple(player for player in text.split() if len(player) == 1),
        )
        for number, text in enumerate(played)
    )
    return replace(signed_up(players, system=system), status="playing", rounds=all_rounds, last_round=4)


def table(tournament):
    return [(each.rank, each.player, each.points, *each.tie_breaks) for each in standings(tournament)]


def first_seat_wins(match):
    return 1, 2


@pytest.mark.parametrize(
    ("game", "places", "points"),
    [
        ("jambo", (2, 1), [0, 1]),
        ("jambo", (1, 1), [0.5, 0.5]),
        ("livingstone", (1, 2, 3, 4), [6, 4, 2, 0]),
        ("livingstone", (3, 1, 2), [0, 6, 3]),
        ("livingstone", (1, 1, 3, 4), [5, 5, 2, 0]),
    ],
)
def test_a_game_is_worth_the_share_of_rivals_beaten(game, places, points):
    match = Match("t", tuple("abcd"[: len(places)]), places)
    assert list(match_points(signed_up(4, game).plan, match).values()) == points


def test_two_who_stay_away_get_nothing_for_tying_with_each_other():
    match = Match("t", tuple("abcd"), (3, 1, 3, 2), no_shows=("a", "c"))
    assert match_points(signed_up(4, "livingstone").plan, match) == {"a": 0, "b": 6, "c": 0, "d": 4}


def test_a_swiss_tie_goes_to_whoever_met_the_stronger_rivals():
    assert table(after("abcdef", "ad be cf", "ab dc ef")) == [
        (1, "a", 2, 2, 2, 2),
        (2, "b", 1, 3, 1, 1),
        (2, "d", 1, 3, 1, 1),
        (4, "c", 1, 1, 0, 1),
        (4, "e", 1, 1, 0, 1),
        (6, "f", 0, 2, 0, 0),
    ]


def test_a_round_robin_tie_goes_to_whoever_won_their_game():
    ranked = table(after("abcd", "ba cd", "ac db", "ad bc", system="round-robin"))
    assert [row[:4] for row in ranked] == [(1, "b", 2, 1), (2, "a", 2, 0), (3, "c", 1, 1), (4, "d", 1, 0)]


def test_a_bye_is_a_win_in_a_swiss_and_nothing_in_a_round_robin():
    assert points_of(after("abcde", "ab cd e"))["e"] == 1
    assert points_of(after("abcde", "ab cd e", system="round-robin"))["e"] == 0


def test_a_rival_who_goes_home_counts_halves_for_my_buchholz():
    assert table(after("abcd", "ab cd", "ac d", "ad c"))[0] == (1, "a", 3, 1 + 2 + 1, 4, 3)


def test_in_a_round_robin_a_withdrawal_is_a_win_for_all_who_had_yet_to_play_it():
    tournament = entries.withdraw(after("abcd", "ab cd", system="round-robin"), "a", "left")
    assert points_of(tournament) == {"a": 1, "b": 0, "c": 2, "d": 1}
    assert points_of(entries.enter(tournament, "a", 0)) == {"a": 1, "b": 0, "c": 1, "d": 0}


def test_a_late_entry_gets_half_a_win_and_closes_after_half_of_the_rounds():
    assert points_of(entries.enter(after("abcd", "ab cd", "ac bd"), "e", 0))["e"] == 0.5
    with pytest.raises(NotNow, match="too late"):
        entries.enter(after("abcd", "ab cd", "ac bd", "ad bc"), "e", 0)


def test_a_late_entry_in_a_round_robin_plays_everyone():
    tournament = with_results(rounds.advance(signed_up(6, system="round-robin"), 0), first_seat_wins)
    tournament = played_out(entries.enter(tournament, "late", 0))
    assert sum("late" in match.players for match in tournament.matches()) == 6


def test_a_full_tournament_has_room_again_when_someone_withdraws_before_the_start():
    tournament = signed_up("abcd", most_players=4)
    with pytest.raises(NotNow, match="full"):
        entries.enter(tournament, "e", 0)
    assert list(entries.enter(entries.withdraw(tournament, "a", "left"), "e", 0).entries) == list("bcde")


def test_it_starts_at_its_time_once_four_have_signed_up():
    tournament = replace(signed_up("abc"), next_round_at=100)
    assert rounds.advance(tournament, 500).status == "sign-up"
    tournament = entries.enter(tournament, "d", 0)
    assert rounds.advance(tournament, 99).status == "sign-up"
    assert rounds.advance(tournament, 100).status == "playing"


def test_the_pause_runs_from_the_last_result_and_a_second_tap_starts_no_second_round():
    tournament = signed_up(4)
    tournament = rounds.advance(replace(tournament, plan=replace(tournament.plan, pause_seconds=60)), 0)
    for now, match in zip((500, 700), tournament.running, strict=True):
        assert rounds.due_at(tournament) is None
        tournament = rounds.record(tournament, {match.table: replace(match, places=(1, 2))}, now)
    assert rounds.due_at(tournament) == 760
    tournament = with_results(rounds.advance(rounds.hurry(tournament, 2, 710), 710), first_seat_wins)
    assert rounds.hurry(tournament, 2, 711) is tournament


def test_a_no_show_is_not_paired_again_until_they_come_back():
    tournament = rounds.advance(signed_up(6), 0)
    match = tournament.running[0]
    absent = match.players[0]
    tournament = rounds.record(
        tournament, {match.table: replace(match, places=(2, 1), no_shows=(absent,))}, 0
    )
    assert absent not in tournament.active
    tournament = entries.enter(tournament, absent, 0)
    voided = replace(tournament.rounds[0].matches[0], void=True)
    assert absent in rounds.record(tournament, {match.table: voided}, 0).active


def test_voiding_a_game_after_the_end_changes_the_standings_and_starts_nothing():
    tournament = played_out(signed_up(4))
    match = tournament.rounds[0].matches[0]
    voided = rounds.record(tournament, {match.table: replace(match, void=True)}, 0)
    assert sum(points_of(voided).values()) == sum(points_of(tournament).values()) - 1
    assert (voided.status, rounds.due_at(voided)) == ("over", None)


def test_cutting_short_lets_the_round_end_and_cancels_before_the_first():
    assert rounds.cut_short(signed_up(4)).status == "cancelled"
    tournament = rounds.cut_short(rounds.advance(signed_up(4), 0))
    assert tournament.status == "playing"
    assert with_results(tournament, first_seat_wins).status == "over"


@pytest.mark.parametrize(
    "name", ["=1+1", "+Ana", "-Ana", "@Ana", "\uff1d1", "007", "1e5", "True", "Jan1", "May 5"]
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"
    assert as_text(f"Ana;{name}") == f"Ana;'{name}"


@pytest.mark.parametrize("name", ["Ana", "Zoë", "Jan", "Mark 1", "Ana-Maria", "王芳"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name
