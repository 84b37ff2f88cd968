"""What `make play` does before the first move."""

import os
import re
import shutil
import subprocess
import sys
import time
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build_support import COMPILER_REQUIREMENTS, ROOT


@pytest.fixture
def checkout(tmp_path):
    """Karibu's own build files, with one small module in place of its engines."""
    for folder in ("build_support", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("src/karibu/engine", "src/karibu/bots/net", "src/karibu/text", "web/src", "web/public"):
        (tmp_path / folder).mkdir(parents=True)
    for file in ("Makefile", "constraints.txt", "pyproject.toml", "setup.py", "LICENSE", "README.md"):
        shutil.copy(ROOT / file, tmp_path)
    for file in ("web/package-lock.json", "web/index.html", "web/vite.config.ts", "src/karibu/_compiled.py"):
        shutil.copy(ROOT / file, tmp_path / file)
    shutil.copy(ROOT / "src/karibu/bots/net/_kernel.c", tmp_path / "src/karibu/bots/net")
    (tmp_path / "web/browsers.json").touch()
    (tmp_path / "src/karibu/__init__.py").write_text("from karibu import _compiled\n")
    (tmp_path / "src/karibu/engine/__init__.py").touch()
    (tmp_path / "src/karibu/engine/game.py").write_text("def goal() -> int:\n    return 60\n")
    return tmp_path


def run(folder, *command, **environment):
    environment = {**os.environ, "KARIBU_UNCOMPILED": "", "MAKEFLAGS": "", **environment}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def meanwhile(folder, **environment):
    done = run(folder, sys.executable, "-m", "build_support.engines", "--meanwhile", **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wait_until(condition):
    while not condition():
        time.sleep(0.1)


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ('[ "$1" = --version ] && echo Python 3.9.6', "Python 3.11 or later, and found Python 3.9.6"),
        ('[ "$1" = -c ] || { mkdir -p .venv/bin; exit 1; }', "apt install python3-venv"),
    ],
)
def test_a_python_that_will_not_do_gets_advice_and_leaves_no_venv(checkout, script, advice):
    python = checkout / "python"
    python.write_text(f"#!/bin/sh\n{script}\n")
    python.chmod(0o755)
    done = run(checkout, "make", "play", f"PYTHON={python}")
    assert done.returncode
    assert advice in done.stderr
    assert not (checkout / ".venv").exists()


def test_a_venv_that_an_old_python_made_gets_advice(checkout):
    (checkout / "sitecustomize.py").write_text("import sys\nsys.version_info = (3, 10, 13)\n")
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".venv/bin/pip").touch()
    (checkout / ".venv/bin/python").symlink_to(sys.executable)
    done = run(checkout, "make", "play", PYTHONPATH=str(checkout))
    assert done.returncode
    assert done.stderr.startswith("Karibu needs Python 3.11 or later")
    assert "delete any .venv" in done.stderr


@pytest.mark.slow
def test_it_starts_uncompiled_says_so_and_is_compiled_the_next_time(checkout):
    assert "compiles in the background" in meanwhile(checkout)
    stamp, log = checkout / "src/karibu/compiled.sha256", checkout / "build/engines.log"
    wait_until(lambda: stamp.exists() or "could not be compiled" in log.read_text())
    assert meanwhile(checkout) == ""
    check = "import karibu.engine.game, karibu._compiled as built; assert built.is_running()"
    assert run(checkout, sys.executable, "-c", check, PYTHONPATH="src").returncode == 0


def test_with_no_compiler_it_promises_nothing(checkout):
    assert "there is no C compiler (no-such-cc)" in meanwhile(checkout, CC="no-such-cc")


@pytest.mark.slow
def test_a_failed_compile_is_told_at_the_next_start(checkout):
    meanwhile(checkout, CC="false")
    wait_until(lambda: "could not be compiled" in (checkout / "build/engines.log").read_text())
    assert "build/engines.log says why" in meanwhile(checkout)


def test_every_dependency_is_locked_at_a_version_that_fits():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [*project["dependencies"], *COMPILER_REQUIREMENTS]
    wanted += [each for extra in project["optional-dependencies"].values() for each in extra]
    locked = re.findall(r"(?m)^([\w.-]+)==(\S+)", (ROOT / "constraints.txt").read_text())
    for requirement in map(Requirement, wanted):
        versions = [version for name, version in locked if name == canonicalize_name(requirement.name)]
        if requirement.name != "karibu":
            assert versions, f"{requirement} is not locked. Run `make lock`."
            assert all(map(requirement.specifier.contains, versions)), requirement
