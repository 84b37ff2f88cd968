"""Installs what `make browsers` drives: Debian's Firefox and WebKitGTK, and conda-forge's geckodriver."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Each program, and the Debian package that has it. WebKitGTK has no headless mode, so it needs Xvfb.
PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
CONDA_PREFIX = Path(sys.prefix) / "geckodriver"


def geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which(CONDA_PREFIX / "bin" / "geckodriver")


def install_browsers() -> None:
    missing = [package for program, package in PACKAGES.items() if not shutil.which(program)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"These tests need Debian's packages {', '.join(missing)}, and there is no apt-get.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)


def install_geckodriver() -> None:
    """Debian 12 has no package of it."""
    if geckodriver():
        return
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if not conda:
        sys.exit("Put Mozilla's geckodriver on PATH, or install micromamba or conda to have it fetched.")
    channel = ["--override-channels", "-c", "conda-forge"]
    subprocess.run([conda, "create", "-qy", "-p", str(CONDA_PREFIX), *channel, "geckodriver"], check=True)


if __name__ == "__main__":
    try:
        install_browsers()
        install_geckodriver()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The browsers could not be installed: {error}")
