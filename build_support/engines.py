"""Compiles the engines of a checkout, if they are stale: `python -m build_support.engines [--meanwhile]`.

With `--meanwhile` it returns at once and compiles in the background, so that a first game need not wait.
"""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from filelock import FileLock

from build_support import COMPILER_REQUIREMENTS, ROOT, SETUPTOOLS_REQUIREMENT

LOG = Path("build", "engines.log")
FAILED = "The engines could not be compiled."
SLOWER = "The games are the same, but the bots and the coach are weaker."


def is_fresh() -> bool:
    return bool(runpy.run_path("src/karibu/_compiled.py")["is_fresh"]())


def compile_now() -> None:
    with FileLock("build/engines.lock"):  # Another run may be doing it in the background.
        if is_fresh():
            return
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
        subprocess.run([sys.executable, *pip, SETUPTOOLS_REQUIREMENT, *COMPILER_REQUIREMENTS])
        subprocess.run([sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"])
        if not is_fresh():
            sys.exit(FAILED)


def compile_meanwhile() -> str:
    """Start the work, and return what to tell the player."""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if not shutil.which(compiler):
        return f"Karibu runs uncompiled, because there is no C compiler ({compiler}). {SLOWER}"
    if LOG.exists() and FAILED in LOG.read_text(errors="replace"):
        return f"Karibu runs uncompiled. {SLOWER} {LOG} says why, and `make engines` tries again."
    with LOG.open("a") as log:
        subprocess.Popen(
            ["nice", sys.executable, "-m", "build_support.engines"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,  # It goes on if the player quits first.
        )
    return (
        f"Karibu starts uncompiled. {SLOWER}\n"
        "It compiles in the background for a few minutes, and is at full strength when you next start it."
    )


if __name__ == "__main__":
    os.chdir(ROOT)
    LOG.parent.mkdir(exist_ok=True)
    if sys.argv[1:] != ["--meanwhile"]:
        compile_now()
        LOG.unlink(missing_ok=True)
    elif os.environ.get("KARIBU_UNCOMPILED") != "1" and not is_fresh():
        print(compile_meanwhile())
