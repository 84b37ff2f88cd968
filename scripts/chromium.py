"""Finds the Chromium that the browser tests drive, and installs Debian's if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium-headless-shell",  # With no browser window to build, it runs the tests about twice as fast.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
ADVICE = "Install Chromium or Chrome, or give its path in KARIBU_CHROMIUM."


def find() -> str | None:
    chosen = os.environ.get("KARIBU_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


def install() -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"There is no Chromium, and no apt-get to install it with. {ADVICE}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    try:
        subprocess.run([*apt, "update"], check=True)
        subprocess.run(
            [*apt, "install", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"],
            check=True,
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Chromium could not be installed: {error} {ADVICE}")


if __name__ == "__main__":
    if not find() and not os.environ.get("KARIBU_CHROMIUM"):
        install()
    print(find() or sys.exit(f"Chromium was not found. {ADVICE}"))
