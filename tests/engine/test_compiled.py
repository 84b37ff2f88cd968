"""The compiled engine and its source give the same games, and a stale build never runs."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from karibu import _compiled
from tests.engine.digest import digest

# Change this only when a seed is meant to give another game, or a view, event or record gains something.
PINNED = "80912a855fc08f6d8e8f2be09fb85555d8cdc2998af5cacdfbd1be8d97a1f7d3"
ROOT = Path(__file__).parents[2]


def python(*arguments, folder=ROOT, uncompiled=False):
    environment = os.environ | {"KARIBU_UNCOMPILED": "1" if uncompiled else ""}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)


def test_seeds_give_the_pinned_games():
    assert digest() == PINNED


def test_seeds_give_the_pinned_games_uncompiled():
    assert python("-m", "tests.engine.digest", uncompiled=True).stdout.split() == ["False", PINNED]


@pytest.fixture
def package(tmp_path):
    """A copy of the package with a fresh stamp, and a decoy compiled module that fails if it is loaded."""
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "server")
    package = Path(shutil.copytree(_compiled.PACKAGE, tmp_path / "karibu", ignore=left_out))
    (package / "engine" / f"game{EXTENSION_SUFFIXES[0]}").write_text("decoy")
    fingerprint = "import runpy; print(runpy.run_path('karibu/_compiled.py')['fingerprint']())"
    (package / _compiled.STAMP_NAME).write_text(python("-c", fingerprint, folder=tmp_path).stdout.strip())
    return package


def imported(package, uncompiled=False):
    check = "import karibu; karibu.new_game('jambo').play('end'); print(karibu._compiled.is_running())"
    return python("-c", check, folder=package.parent, uncompiled=uncompiled)


def test_a_fresh_build_is_loaded(package):
    failure = imported(package).stderr.splitlines()[-1]
    assert failure.startswith("ImportError")
    assert ("importing game" if sys.platform == "win32" else f"game{EXTENSION_SUFFIXES[0]}") in failure


def test_a_build_is_set_aside_once_any_of_its_sources_is_edited(package):
    with (package / "games" / "livingstone" / "mine.py").open("a") as source:
        source.write("# edited\n")
    assert imported(package).stdout == "False\n"


def test_a_build_that_was_never_finished_is_set_aside(package):
    (package / _compiled.STAMP_NAME).unlink()
    assert imported(package).stdout == "False\n"


def test_a_fresh_build_is_set_aside_on_request(package):
    assert imported(package, uncompiled=True).stdout == "False\n"


DEEPLY_NESTED = """
import karibu

for name in ("jambo", "livingstone"):
    game = karibu.new_game(name, seed=1)
    for _ in range(100):
        game = game.copy()
        game.play(game.legal_moves()[0])
    for depth in range(40, 60):
        nest = [game.copy()]
        for _ in range(depth):
            nest = [nest]
"""


def test_freeing_deeply_nested_games_leaves_memory_sound():
    checking = {**os.environ, "PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", DEEPLY_NESTED], env=checking, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_modules_are_left_as_python_by_their_paths():
    compiled = {path.relative_to(_compiled.PACKAGE).as_posix() for path in _compiled.sources()}
    assert "games/jambo/steps.py" in compiled
    assert "engine/steps.py" not in compiled
    for pattern in (*_compiled._COMPILED, *_compiled._LEFT_AS_PYTHON):
        assert _compiled._matching([pattern]), f"{pattern} names no module"
