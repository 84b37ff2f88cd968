"""Reviews, of endings so plain that any net would judge them alike."""

import pytest

import karibu
from karibu.coach.decisions import Comparison
from karibu.coach.reviews import MOST_MOVES, review


def last_turn(*moves, me=None, **position):
    """Seat 0 needs 60 gold, and has 50 and three tea."""
    me = {"gold": 50, "wares": {"tea": 3}} | (me or {"hand": ["tea+tea+tea"]})
    game = karibu.from_position({"game": "jambo", "players": [me, {"gold": 60}], "closer": 1, **position}, 1)
    for move in moves:
        game.play(move)
    return game


def test_a_win_that_is_thrown_away_is_a_mistake_and_a_gift_to_the_rival():
    found = review(last_turn("end", phase="play"))
    mine, theirs = found["verdicts"]
    (mistake,) = mine["mistakes"]
    assert (mistake["at"], mistake["turn"], mistake["loss"]) == (0, 1, 1)
    assert (mistake["better"]["move"], mistake["better"]["plan"]) == ("sell tea+tea+tea", ["end"])
    assert (mine["skill"], mine["rivals"], mine["end"]) == (-1, 0, 0)
    assert (theirs["skill"], theirs["rivals"], theirs["mistakes"]) == (0, 1, [])
    assert found["moments"][-1] == {"at": 1, "chances": [0, 1]}


def test_the_winning_move_is_no_mistake():
    (verdict,) = review(last_turn("sell tea+tea+tea", "end"), [0])["verdicts"]
    assert (verdict["decisions"], verdict["mistake_count"], verdict["skill"]) == (1, 0, 0)


def test_a_lucky_draw_is_luck():
    game = last_turn(
        "draw", "keep", "sell tea+tea+tea", "end", me={"hand": []}, actions=2, deck=["tea+tea+tea"]
    )
    (verdict,) = review(game, [0])["verdicts"]
    assert verdict["skill"] == 0
    assert verdict["luck"] > 0.8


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
