"""`karibu review`, and the terminal's `hint`."""

import json
from pathlib import Path

import pytest

import karibu
from karibu.terminal.chart import chart
from tests.cli.keyboard import lay_out, prose, refusal, saved, shown


@pytest.fixture
def _last_turn():
    me = {"gold": 50, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}
    lay_out("jambo", me, {"gold": 60}, closer=1, phase="play")


@pytest.fixture
def _thrown_away(_last_turn):
    game = saved()
    game.play("end")
    Path("game").write_text(game.record(), encoding="utf-8")


@pytest.mark.usefixtures("_last_turn")
def test_a_hint_shows_the_plan_and_marks_the_record():
    text = prose(shown("play", "--resume", "game", typing=["hint"]))
    assert "% sell tea+tea+tea Then: end Wins the game, with 61 gold against 60." in text
    assert "now marked as assisted" in text
    assert (saved().assisted, saved().move_count) == (True, 0)


@pytest.mark.usefixtures("_last_turn")
def test_between_people_hints_are_off_unless_they_are_asked_for():
    resume = ["play", "--resume", "game", "--seats", "Ana,Bo"]
    assert "Hints are off" in shown(*resume, typing=["", "hint"])
    assert not saved().assisted
    assert "Wins the game" in shown(*resume, "--hints", typing=["", "hint"])


@pytest.mark.usefixtures("_last_turn")
@pytest.mark.slow
def test_an_unfinished_game_is_reviewed_for_one_named_seat_alone():
    assert "Name your own seat" in refusal("review", "game")
    assert len(json.loads(shown("review", "game", "--seat", 0, "--json"))["verdicts"]) == 1


@pytest.mark.usefixtures("_thrown_away")
def test_a_review_shows_the_mistake_and_how_to_play_on_from_it():
    text = prose(shown("review", "game", "--seat", 0))
    assert "1 mistake in 1 decision" in text
    assert "Played 0% end Ending the turn this way loses, with 51 gold against 60." in text
    assert "Better 100% sell tea+tea+tea" in text
    assert text.endswith("karibu review game --play-from 1")


@pytest.mark.usefixtures("_thrown_away")
def test_playing_on_makes_a_new_assisted_game_and_leaves_the_old_one():
    before = Path("game").read_bytes()
    shown("review", "game", "--play-from", 1, typing=["sell"])
    (new,) = Path("data").glob("*/*.karibu")
    assert (saved(new).result.winners, saved(new).assisted) == ([0], True)
    assert Path("game").read_bytes() == before


@pytest.mark.usefixtures("_thrown_away")
def test_the_json_of_a_review_keeps_its_format():
    sample = json.loads((Path(__file__).parent / "samples" / "review-1.json").read_text(encoding="utf-8"))
    review = json.loads(shown("review", "game", "--json"))
    assert without_newer_keys(review, sample) == sample


def without_newer_keys(found, old):
    if isinstance(old, dict):
        return {key: without_newer_keys(found[key], old[key]) for key in old}
    if isinstance(old, list):
        return [without_newer_keys(*pair) for pair in zip(found, old, strict=True)]
    return found


@pytest.mark.usefixtures("_thrown_away")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--seat", 2], "--seat"),
        (["--play-from", 2], "--play-from"),
        (["--play-from", 1, "--json"], "neither"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    assert cause in refusal("review", "game", *options)


@pytest.mark.parametrize("turns", [0, 1, 30, 72, 73, 500])
def test_the_chart_fits_and_ends_with_the_result(turns):
    lines = [line.plain for line in chart([0.5] * turns + [1], [1], 80, "")]
    assert max(map(len, lines)) <= 80
    assert lines[0].endswith("█")
    assert " " not in lines[4].partition("│")[2]
    assert "└!" in lines[8]


@pytest.mark.usefixtures("_thrown_away")
@pytest.mark.slow
def test_an_analysis_takes_a_move_of_a_record_or_a_position():
    assert "Name an earlier move" in refusal("analyse", "game")
    assert "--move" in refusal("analyse", "game", "--move", 3)
    assert "100% sell tea+tea+tea Then: end" in prose(shown("analyse", "game", "--move", 1))
    before = saved().at(0)
    Path("position").write_text(f"# Can I win?\n{json.dumps(before.position())}", encoding="utf-8")
    printed = json.loads(shown("analyse", "position", "--iterations", 50, "--json"))
    assert printed == karibu.analyse(before.view(0), iterations=50)


@pytest.mark.usefixtures("_thrown_away")
def test_the_library_reviews_as_the_command_does():
    assert json.loads(shown("review", "game", "--json")) == karibu.review(Path("game").read_bytes())
    assert "fell from 99% to 0%, mainly through a poor decision. Accuracy 0%" in prose(
        shown("review", "game")
    )
