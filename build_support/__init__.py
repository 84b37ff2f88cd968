"""What building Karibu needs beyond setuptools. None of it is installed."""

import platform
import sys
from pathlib import Path

# Installers load this before they read which Pythons Karibu needs.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Karibu needs Python 3.11 or later, and this is {platform.python_version()}. Install a newer one "
        "from python.org, and delete any .venv that this one made. Or install uv (docs.astral.sh/uv) and "
        "run: uv run karibu"
    )

ROOT = Path(__file__).resolve().parents[1]
SETUPTOOLS_REQUIREMENT = "setuptools>=77"
# mypyc comes with mypy, and the code that it writes is tied to a version of librt.
COMPILER_REQUIREMENTS = ["mypy>=2.5,<2.6", "librt>=0.17,<0.18"]
