"""`karibu replay`, and the final score."""

from pathlib import Path

import pytest

import karibu
from tests.cli.keyboard import lay_out, prose, refusal, shown


def finished(name):
    game = karibu.new_game(name, seed=4)
    game.playout()
    Path("game").write_text(game.record())
    return game


@pytest.mark.parametrize(("name", "total"), [("jambo", "Gold at the end"), ("livingstone", "Points")])
def test_the_lines_of_the_final_score_add_up(name, total):
    game = finished(name)
    lines = shown("replay", "game").partition("Final score")[2].splitlines()[2:]
    last = next(place for place, line in enumerate(lines) if line.startswith(total))
    *parts, totals = ([int(word) for word in line.split()[-game.players :]] for line in lines[: last + 1])
    assert len(parts) > 3
    assert [sum(column) for column in zip(*parts, strict=True)] == totals == game.result.scores


def test_livingstones_final_score_says_who_is_out_and_why():
    ana = {"score": 30, "donated": 2, "gems": {"red": 2}, "hand": ["points-3"], "last_die": 6}
    tents = [{"column": 10, "row": 2, "seat": 1}]
    lay_out("livingstone", ana, {"donated": 5}, boat=10, acted=True, dice=[], tents=tents)
    text = prose(shown("play", "--resume", "game", "--seats", "Ana,Bo", typing=["end"]))
    assert (
        "Ana Bo Points at the start 30 0 Tents along the way 0 2 Most tents in row 2 0 10 Gems held 2 0 "
        "Cards in hand 3 0 Points 35 12 Given to the Queen 2 5 "
        "Ana gave least, and went out of the game. Bo won with 12 points."
    ) in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_as_a_person_saves_it_reads_the_same(encoding):
    record = finished("livingstone").record()
    Path("mended").write_bytes(record.upper().replace("\n", " \r\n\r\n").encode(encoding))
    assert shown("replay", "mended") == shown("replay", "-", typing=[record])


def test_a_broken_record_gets_its_line_and_the_cause():
    lines = karibu.new_game("jambo").record().splitlines()
    Path("game").write_text("\n".join([*lines, "1: draw"]))
    assert refusal("replay", "game") == f"karibu: Line {len(lines) + 1}: This is seat 0\u2019s move.\n"


def test_gems_sold_one_after_another_are_told_together():
    lay_out("livingstone", {"gems": {"clear": 2, "red": 1}}, {})
    shown("play", "--resume", "game", typing=["sell clear", "sell red", "sell clear"])
    assert "You sold 2 clear gems and 1 red gem for 7." in shown("replay", "game")


def test_an_endless_file_is_refused():
    assert "larger than 8 MB" in refusal("replay", "/dev/zero")


def test_step_goes_forwards_back_and_to_any_move():
    last = finished("jambo").move_count
    text = shown("replay", "game", "--step", typing=["", "", "b", "40", "99999", "e", ""])
    numbers = [int(line.split()[2]) for line in text.splitlines() if line.startswith("── Move")]
    assert numbers == [0, 1, 2, 1, 40, last]
    assert text.count("Final score") == 1
