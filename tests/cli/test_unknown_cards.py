"""No command passes off cards that were dealt at random as known ones."""

import json
from pathlib import Path

import karibu
from tests.cli.keyboard import prose, refusal, run, shown


def write_seat_record():
    """Seat 0's record of a game in which seat 1 is to move."""
    game = karibu.new_game("jambo", seed=1)
    game.play("end")
    Path("seen").write_text(game.record(seat=0), encoding="utf-8")
    return game


def test_only_a_records_own_seat_is_analysed():
    game = write_seat_record()
    assert "only what seat 0 saw, and seat 1 is to move" in refusal("analyse", "seen")
    printed = json.loads(shown("analyse", "seen", "--move", 1, "--iterations", 5, "--json"))
    assert printed == karibu.analyse(game.at(0).view(0), iterations=5)


def test_a_finished_record_of_a_seat_is_shown_as_that_seat_saw_it():
    game = karibu.new_game("livingstone", players=2, seed=1)
    game.playout(seed=1)
    Path("seen").write_text(game.record(seat=1), encoding="utf-8")
    Path("whole").write_text(game.record(), encoding="utf-8")
    assert shown("replay", "seen") == shown("replay", "whole", "--seat", 1)
    assert "only what seat 1 saw" in refusal("replay", "seen", "--seat", 0)


def test_playing_on_leaves_a_seats_record_as_it_is():
    game = write_seat_record()
    text = prose(shown("play", "--resume", "seen", "--seats", "me,me"))
    assert "The rest has been dealt at random" in text
    assert Path("seen").read_text(encoding="utf-8") == game.record(seat=0)


def test_an_analysis_warns_if_the_movers_own_cards_are_unknown():
    def warning(size):
        players = [{"hand": ["guard"], "hand_size": size}, {"hand_size": 3}]
        Path("position").write_text(json.dumps({"game": "jambo", "players": players}))
        return run("analyse", "position", "--iterations", 5).stderr

    assert "rests on cards dealt at random" in warning(2)
    assert warning(1) == ""
