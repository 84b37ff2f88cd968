"""Runs the command where no file can grow beyond a few lines, as on a full disk."""

import subprocess

from tests.cli.keyboard import KARIBU, PATIENCE


def run_with_small_files(*arguments):
    command = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *KARIBU, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
