"""Reviews, of endings so plain that any net would judge them alike."""

from pathlib import Path

import pytest

import karibu
from karibu.coach.analyst import Analyst
from karibu.coach.decisions import Comparison, compare, estimate
from karibu.coach.reviews import MOST_MOVES, OUTLOOK_SAMPLES, review
from karibu.text import say


def last_turn(*moves, me=None, **position):
    """Seat 0 needs 60 gold, and has 50 and three tea."""
    me = {"gold": 50, "wares": {"tea": 3}} | (me or {"hand": ["tea+tea+tea"]})
    game = karibu.from_position({"game": "jambo", "players": [me, {"gold": 60}], "closer": 1, **position}, 1)
    for move in moves:
        game.play(move)
    return game


def story(verdict):
    return " ".join(say(**sentence) for sentence in verdict["story"])


def tagged(game, *tags):
    first, rest = game.record().split("\n", 1)
    return "\n".join([first, *(f"tag {tag}" for tag in tags), rest])


def test_a_win_that_is_thrown_away_is_a_mistake_and_a_gift_to_the_rival():
    found = review(last_turn("end", phase="play"))
    mine, theirs = found["verdicts"]
    (mistake,) = mine["mistakes"]
    assert (mistake["at"], mistake["turn"], mistake["loss"]) == (0, 1, 1)
    assert (mistake["better"]["move"], mistake["better"]["plan"]) == ("sell tea+tea+tea", ["end"])
    assert (mine["skill"], mine["rivals"], mine["end"]) == (-1, 0, 0)
    assert (theirs["skill"], theirs["rivals"], theirs["mistakes"]) == (0, 1, [])
    assert found["moments"][-1] == {"at": 1, "chances": [0, 1]}
    assert story(mine).endswith("fell from 99% to 0%, mainly through a poor decision.")
    assert story(theirs).endswith("rose from 1% to 100%, mainly through a rival\u2019s poor decision.")
    assert (mine["accuracy"], theirs["accuracy"], mine["draw_luck"]) == (0, None, 0)


def test_a_mistake_that_shows_nothing_but_its_card_is_explained_by_the_card():
    me = {"hand": ["tea+tea+tea", "well"], "utilities": ["boat"]}
    (verdict,) = review(last_turn("use boat", me=me, phase="play", actions=1), [0])["verdicts"]
    (mistake,) = verdict["mistakes"]
    assert [reason["code"] for reason in mistake["played"]["reasons"]] == ["jambo-effect-boat"]


def test_the_winning_move_is_no_mistake():
    (verdict,) = review(last_turn("sell tea+tea+tea", "end"), [0])["verdicts"]
    assert (verdict["decisions"], verdict["mistake_count"], verdict["skill"]) == (1, 0, 0)
    assert verdict["accuracy"] == 1


def test_a_lucky_draw_is_luck():
    game = last_turn(
        "draw", "keep", "sell tea+tea+tea", "end", me={"hand": []}, actions=2, deck=["tea+tea+tea"]
    )
    (verdict,) = review(game, [0])["verdicts"]
    assert verdict["skill"] == 0
    assert verdict["luck"] > 0.8
    assert verdict["draw_luck"] > 0.8
    assert story(verdict).endswith("mainly through good luck.")


def test_the_chart_sees_a_turn_that_takes_a_search_to_find():
    game = karibu.replay((Path(__file__).with_name("samples") / "chart-says-1-percent.karibu").read_bytes())
    assert Analyst("jambo", 2).outlook(game.at(196).position(), OUTLOOK_SAMPLES)[0] > 0.85


def test_a_last_turn_s_win_that_was_thrown_away_is_a_mistake_however_deep_it_lay():
    game = karibu.replay((Path(__file__).with_name("samples") / "chart-says-1-percent.karibu").read_bytes())
    analyst, view = Analyst("jambo", 2), game.at(237).view(1)
    assert estimate(analyst, view, "play wise-man").loss > 0.5
    assert compare(analyst, view, "play wise-man").loss > 0.5


def test_a_resignation_ends_the_game_and_gives_up_the_chance_that_was_left():
    record = tagged(last_turn(phase="play"), "resigned 0", "ending resigned")
    mine, theirs = karibu.review(record)["verdicts"]
    assert story(mine) == "Resigned, with the chance of winning at 99%."
    assert story(theirs) == "Won by resignation, with the chance of winning at 1%."
    assert (mine["skill"], mine["luck"], mine["end"], theirs["end"]) == (-0.99, 0, 0, 1)


def test_a_loss_on_time_is_not_called_a_resignation():
    mine, theirs = karibu.review(tagged(last_turn(phase="play"), "out-of-time 0", "ending time"))["verdicts"]
    assert (story(mine).split(",")[0], story(theirs).split(",")[0]) == ("Ran out of time", "Won on time")


def test_a_leader_who_resigned_does_not_win_on_the_chart():
    players = [
        {"score": score, "donated": gift, "last_die": 6} for score, gift in [(30, 9), (20, 9), (25, 0)]
    ]
    position = {"game": "livingstone", "players": players, "boat": 10, "acted": True, "dice": [1]}
    game = karibu.from_position(position, seed=1)
    game.play("end")
    found = karibu.review(tagged(game, "resigned 0"))
    assert (game.result.winners, found["moments"][-1]["chances"]) == ([0], [0, 1, 0])
    assert [story(verdict)[:9] for verdict in found["verdicts"]] == ["Resigned.", "Turn 1 ga", "Gave the "]


def test_the_library_judges_the_people_of_a_record_and_needs_a_seat_while_it_runs():
    over = tagged(last_turn("end"), "seat-0 bot:casual", "seat-1 person:Ana").encode()
    assert [verdict["seat"] for verdict in karibu.review(over)["verdicts"]] == [1]
    assert [verdict["seat"] for verdict in karibu.review(over, seat=0)["verdicts"]] == [0]
    with pytest.raises(karibu.InvalidInput, match="Name the seat"):
        karibu.review(last_turn().record())


def test_a_decision_is_judged_by_what_was_known_and_not_by_the_card_that_lay_on_top():
    lucky, unlucky = (
        review(last_turn("end", me={"hand": []}, actions=2, deck=[top])) for top in ("tea+tea+tea", "guard")
    )
    assert lucky == unlucky


def test_keeping_coins_from_the_queen_is_a_mistake():
    players = [{"coins": 9, "last_die": 6}, {"coins": 0, "donated": 5, "last_die": 6}]
    position = {"game": "livingstone", "players": players, "boat": 10, "acted": True, "dice": [1, 1]}
    game = karibu.from_position(position)
    game.play("donate 2")
    game.play("end")
    (mistake,) = review(game, [0])["verdicts"][0]["mistakes"]
    assert (mistake["at"], mistake["played"]["move"], mistake["better"]["move"]) == (1, "end", "donate 7")
    # The rival's gift is hidden, so only the larger one is certain.
    assert (mistake["played"]["chance"], mistake["better"]["chance"]) == (0.001, 1)


@pytest.mark.parametrize(
    ("loss", "noise", "is_mistake"), [(0.1, 0.03, True), (0.1, 0.12, False), (0.04, 0.03, False)]
)
def test_a_mistake_is_both_large_and_beyond_the_noise(loss, noise, is_mistake):
    assert Comparison(None, 0.5 + loss, 0.5, noise).is_mistake == is_mistake


@pytest.mark.parametrize(
    ("name", "players", "moves"), [("jambo", 2, 0), ("jambo", 2, 12), ("livingstone", 3, 12)]
)
def test_an_unfinished_game_adds_up_and_is_left_as_it_was(name, players, moves):
    game, shares = karibu.new_game(name, players, seed=2), []
    game.playout(limit=moves)
    record = game.record()
    found = review(game, progress=shares.append)
    assert game.record() == record
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert (found["moments"][0]["at"], found["moments"][-1]["at"]) == (0, moves)
    assert all(sum(moment["chances"]) == pytest.approx(1, abs=0.01) for moment in found["moments"])
    for each in found["verdicts"]:
        assert each["start"] + each["skill"] + each["rivals"] + each["luck"] == pytest.approx(each["end"])


def test_a_seat_that_is_not_there_and_an_endless_game_are_refused():
    game = karibu.new_game("jambo", seed=1, rules={"goal_gold": 1000})
    with pytest.raises(karibu.InvalidInput, match="seat"):
        review(game, [2])
    game.playout(limit=MOST_MOVES + 1)
    with pytest.raises(karibu.InvalidInput, match="3,000 moves"):
        review(game)
