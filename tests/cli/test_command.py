"""How `karibu` starts and ends, whatever it is asked."""

import os
import subprocess
import sys

import pytest

from tests.cli.keyboard import KARIBU, Terminal, moves, refusal, shown


def test_the_version_says_which_engine_runs():
    assert shown("--version", KARIBU_UNCOMPILED="1").endswith("(uncompiled engine)\n")


@pytest.mark.parametrize(("command", "flag"), [((), "--version"), (("analyse",), "--json")])
def test_help_shows_no_value_after_a_flag(command, flag):
    text = shown(*command, "--help")
    assert flag in text
    assert "<bool>" not in text


def test_help_loads_neither_the_server_nor_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "karibu", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "replay" in done.stdout
    assert "karibu.cli.serve" in loaded
    assert not loaded & {"karibu.server", "fastapi", "sqlalchemy", "numpy"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "No such command"),
        ("play jambo --colour", "--colour"),
        ("play jambo --seed many", "--seed"),
        ("play chess", "There is no game “chess”"),
        ("play jambo --players 3", "Jambo is for 2 players"),
        ("play livingstone --players 1", "Livingstone is for 2 to 5 players"),
        ("play livingstone --players 2 --seats me,me,me", "3 seats are named"),
        ("play jambo --seats me,randum", "“randum” is not a seat"),
        ("play jambo --seats me,Ana\x1b[2J", "“Ana\\x1b[2J” cannot be a name"),
        ("play jambo --bot wizard", "There is no bot “wizard”"),
        ("play jambo --rules basic", "There is no preset “basic”"),
        ("play jambo --seconds nan", "--seconds must be above 0"),
        ("play jambo --save nowhere/game", "Cannot save to nowhere/game"),
        ("play jambo --save .", "not an ordinary file"),
        ("play jambo --save -", "not an ordinary file"),
        ("play jambo game", "add --resume"),
        ("play --resume", "no unfinished game"),
        ("play --resume nothing", "Cannot read nothing"),
        ("replay", "Missing argument"),
        ("replay .", "Cannot read ."),
        ("replay -", "The record is empty"),
    ],
)
@pytest.mark.slow
def test_bad_input_gets_one_line_and_leaves_no_file(arguments, cause, tmp_path):
    assert cause in refusal(*arguments.split())
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.slow
def test_ctrl_c_is_quiet_and_says_how_to_go_on():
    with Terminal("play", "jambo", "--save", "game") as terminal:
        terminal.until("You>")
        terminal.type("draw", until="You>")
        assert terminal.interrupt() == 130
        terminal.until("karibu play --resume game")
        assert "Traceback" not in terminal.raw
    assert moves() == ["draw"]


@pytest.mark.parametrize("arguments", ["--version", "play jambo", "play livingstone --seats bot,bot"])
def test_a_closed_pipe_is_quiet(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*KARIBU, *arguments.split()], stdin=subprocess.DEVNULL, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_end_of_input_is_quiet_at_any_question():
    assert "Which game?" in shown("play")


def test_a_terminal_gets_colour_unless_no_color_is_set():
    cyan = "36m"
    with Terminal("play", "jambo") as usual, Terminal("play", "jambo", NO_COLOR="1") as plain:
        usual.until("You>")
        plain.until("You>")
        assert cyan in usual.raw
        assert cyan not in plain.raw


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_a_locale_without_unicode_gets_lookalikes(game):
    typing = ["1", "1", "help", "rules", "cards", "log"]
    text = shown("play", game, "--seed", 1, "--seats", "Zoë", typing=typing, PYTHONIOENCODING="ascii")
    assert text.isascii()
    assert "Zoe>" in text
    assert not [word for word in text.split() if "?" in word[:-1] or word == "?"]
