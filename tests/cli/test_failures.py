"""A write that fails is told, sets the exit status, and harms no file."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

import karibu
from tests.cli.keyboard import KARIBU, PATIENCE, Terminal, lay_out, moves, prose, refusal, saved, shown

LONG = "/".join(["n" * 99] * 28)


def limited(size, *arguments, typing="", stdout=subprocess.PIPE):
    """As after `ulimit -f`."""
    return subprocess.run(
        [*KARIBU, *arguments],
        input=typing,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # The limit would cut Python's own caches short too.
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        timeout=PATIENCE,
        check=False,
    )


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


@pytest.mark.slow
def test_a_game_that_outgrows_the_limit_stops_and_can_go_on_from_its_last_saved_move(tmp_path):
    done = limited(
        4096, "play", "jambo", "--seats", "Ana,Bo", "--seed", "1", "--save", "game", typing="1\n" * 900
    )
    kept = saved().move_count
    assert (done.returncode, files(tmp_path)) == (2, ["game"])
    assert kept > 10
    assert done.stderr.startswith("karibu: Cannot save to game: File too large.")
    assert f"holds it up to move {kept}." in done.stderr
    assert "is saved" not in done.stdout
    assert done.stdout.endswith("karibu play --resume game\n")
    shown("play", "--resume", "game", typing=["1"])
    assert saved().move_count > kept


def test_a_game_whose_folder_goes_moves_to_the_data_folder_and_ends_with_status_2(tmp_path):
    Path("stick").mkdir()
    with Terminal("play", "jambo", "--save", "stick/game", rows=60) as terminal:
        terminal.until("You>")
        Path("stick").rename("pulled-out")
        assert "Cannot save to stick/game" in terminal.type("draw", until="You>")
        terminal.type("quit", until="karibu: Cannot save to stick/game")
        assert terminal.process.wait(PATIENCE) == 2
    (rescued,) = tmp_path.glob("data/games/*.karibu")
    assert moves(rescued) == ["draw"]


def test_a_game_that_no_file_holds_is_printed():
    Path("data").write_text("Not a folder.")
    with Terminal("play", "jambo", "--save", "game", rows=60) as terminal:
        terminal.until("You>")
        Path("game").write_text("Buy milk.\n")
        terminal.type("draw", until="keep a copy")
        assert terminal.process.wait(PATIENCE) == 2
    printed = terminal.raw[terminal.raw.index("karibu-record") : terminal.raw.rindex("karibu: ")]
    assert karibu.replay(printed).history() == [(0, "draw")]


def test_a_record_stays_as_it_was_if_its_copy_cannot_be_made(tmp_path):
    lay_out("jambo", {}, {})
    written = Path("game").read_text() + "# A long note.\n" * 1000
    Path("game").write_text(written)
    done = limited(8192, "play", "--resume", "game")
    assert (done.returncode, files(tmp_path), Path("game").read_text()) == (2, ["game"], written)
    assert "game.bak: File too large." in done.stderr


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_sets_the_status(unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with Path("mine.toml").open("w") as file:
        done = limited(100, "rules", "jambo", "--lang", "es", stdout=file)
    assert (done.returncode, done.stderr) == (
        2,
        "karibu: No se puede continuar: el archivo supera el tamaño permitido.\n",
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "play jambo --save PATH",
        "play jambo --rules PATH",
        "play jambo PATH",
        "play --resume PATH",
        "play --resume game --save PATH",
        "replay PATH",
        "review PATH",
    ],
)
def test_a_path_of_2800_characters_gets_one_short_line(arguments):
    lay_out("jambo", {}, {})
    assert len(prose(refusal(*arguments.replace("PATH", LONG).split()))) < 600
