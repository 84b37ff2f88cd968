"""No move is lost, and no other file is harmed."""

import subprocess
import time
from pathlib import Path

import pytest

from tests.cli.keyboard import KARIBU, PATIENCE, Terminal, lay_out, moves, prose, refusal, saved, shown


def test_after_kill_9_the_game_goes_on_with_the_same_seats_and_the_same_card():
    with Terminal("play", "jambo", "--seats", "Ana,random") as terminal:
        terminal.until("Ana>")
        before = terminal.type("draw", until="Ana>")
    after = prose(shown("play", "--resume"))
    assert before[before.index("Keep this card") : before.index("2) discard")] in after
    assert "Random" in after
    assert "Ana>" in after


@pytest.mark.slow
def test_kill_9_in_the_middle_of_saving_leaves_a_whole_record():
    lay_out("jambo", {}, {}, rules={"goal_gold": 1000})
    record, made = "", 0
    for pause in (0, 0.003, 0.02, 0.05):
        command = [*KARIBU, "play", "--resume", "game", "--seats", "random,random"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            deadline = time.monotonic() + PATIENCE
            try:
                while saved().move_count < made + 10:
                    assert time.monotonic() < deadline
                time.sleep(pause)
            finally:
                process.kill()
        assert saved().record().startswith(record)
        record, made = saved().record(), saved().move_count


@pytest.mark.slow
def test_resuming_with_the_same_seed_does_not_repeat_the_first_roll():
    lay_out("livingstone", {"coins": 0}, *[{"passed": True, "last_die": 1}] * 4, dice=[6])
    shown("play", "--resume", "game", "--seats", "me,me,me,me,me", "--seed", 1, typing=["coins 6", "end"])
    first = saved().view(None)["dice"]
    typing = ["1"] * 60
    shown("play", "--resume", "game", "--seed", 1, typing=typing)
    rolls = [event["dice"] for event in saved().events(None) if event["code"] == "roll"]
    assert len(rolls) > 1
    assert rolls.count(first) == 1


@pytest.mark.slow
def test_resume_takes_the_last_unfinished_game_of_its_kind():
    shown("play", "jambo", "--seats", "Ana")
    shown("play", "livingstone", "--seats", "Bo")
    shown("play", "livingstone", "--seats", "random,random")
    assert "Bo>" in shown("play", "--resume")
    assert "Ana>" in shown("play", "jambo", "--resume")


@pytest.mark.slow
def test_resume_passes_over_a_game_that_is_running():
    shown("play", "jambo", "--seats", "Ana")
    with Terminal("play", "livingstone", "--seats", "Bo") as terminal:
        terminal.until("Press Enter")
        assert "Ana>" in shown("play", "--resume")


def test_a_file_that_is_something_else_is_never_overwritten(tmp_path):
    Path("notes").write_text("Buy milk.\n")
    assert "notes already exists" in refusal("play", "jambo", "--save", "notes")
    assert "not a Karibu record" in refusal("play", "jambo", "--save", "notes", "--resume")
    assert Path("notes").read_text() == "Buy milk.\n"
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_a_saved_game_is_not_resumed_as_another():
    lay_out("jambo", {}, {})
    assert "holds a game of Jambo" in refusal("play", "livingstone", "--resume", "game")
    assert "--players differs" in refusal("play", "--resume", "game", "--players", 3)


def test_two_running_games_never_share_a_file():
    Path("link").symlink_to("game")
    with Terminal("play", "jambo", "--save", "game") as terminal:
        terminal.until("You>")
        for name in ("game", "link"):
            assert "in use by another running game" in refusal("play", "--resume", name)


def test_a_file_that_changes_under_the_game_is_left_alone(tmp_path):
    with Terminal("play", "jambo", "--save", "game") as terminal:
        terminal.until("You>")
        Path("game").write_text("Buy milk.\n")
        assert "This game is now saved in" in terminal.type("draw", until="You>")
    assert Path("game").read_text() == "Buy milk.\n"
    (rescued,) = (tmp_path / "data" / "games").glob("*.karibu")
    assert moves(rescued) == ["draw"]


def test_a_mended_record_keeps_its_tags_and_a_copy_keeps_its_comments():
    lay_out("jambo", {}, {})
    mended = (Path("game").read_text() + "tag event Club night\n# Try drawing.\n").encode("utf-16")
    Path("game").write_bytes(mended)
    shown("play", "--resume", "game", typing=["draw"])
    assert "tag event Club night\n" in Path("game").read_text()
    assert Path("game.bak").read_bytes() == mended


def test_resuming_into_another_file_leaves_the_first_as_it_was():
    lay_out("jambo", {}, {})
    shown("play", "--resume", "game", "--save", "branch", typing=["draw"])
    assert (moves("game"), moves("branch")) == ([], ["draw"])
