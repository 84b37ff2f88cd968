"""Checks and tests the page's source: `python -m build_support.checks`, with fresh API types."""

import subprocess
import sys

from build_support import page


def check() -> None:
    page.install(tools=True)
    schema = subprocess.check_output([sys.executable, "-m", "karibu.server.openapi"], encoding="utf-8")
    page.npm("run", "--silent", "types", text=schema)
    for script in ("check", "lint", "test"):
        page.npm("run", "--silent", script)


if __name__ == "__main__":
    try:
        check()
    except page.PageNotBuilt as error:
        sys.exit(str(error))
