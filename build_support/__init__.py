"""What building Karibu needs beyond setuptools. None of it is installed."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SETUPTOOLS_REQUIREMENT = "setuptools>=77"
# mypyc comes with mypy, and the code that it writes is tied to a version of librt.
COMPILER_REQUIREMENTS = ["mypy>=2.5,<2.6", "librt>=0.17,<0.18"]
