"""Says which modules are compiled, and sets the compiled ones aside unless they match their source.

`setup.py` loads this file on its own, so it imports nothing of Karibu's.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).parent
STAMP_NAME = "compiled.sha256"
KERNEL = PACKAGE / "bots" / "net" / "_kernel.c"

_COMPILED = ("engine/*", "games/*/*", "bots/*", "bots/*/*", "adapters/core/*")
# These are seldom run, and would only slow the build.
_LEFT_AS_PYTHON = (
    "**/__init__",
    *("engine/errors", "engine/events", "engine/presets", "engine/result", "engine/spelling"),
    *("engine/annotations", "engine/pasted", "engine/record", "engine/recordbody", "engine/recordlines"),
    *("engine/line", "engine/replay", "engine/steps"),
    *("games/*/events", "games/*/guide", "games/*/guide_types", "games/*/manifest", "games/*/refusals"),
    "games/*/secrets",
    *("games/jambo/orders", "games/livingstone/outlook"),
    *("bots/levels", "bots/*/levels", "bots/registry", "bots/net/weight_file", "bots/search/searcher"),
    *("bots/seated", "bots/mistakes", "bots/net/kernel", "bots/*/variety", "bots/*/reading"),
)


def sources() -> list[Path]:
    return sorted(_matching(_COMPILED) - _matching(_LEFT_AS_PYTHON))


def _matching(patterns: Sequence[str]) -> set[Path]:
    return {path for pattern in patterns for path in PACKAGE.glob(f"{pattern}.py")}


def fingerprint() -> str:
    digest = hashlib.sha256(str(sys.implementation.cache_tag).encode())
    for path in [*sources(), KERNEL]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def is_running() -> bool:
    """Whether the engine that was imported is the compiled one."""
    return not str(sys.modules["karibu.engine.game"].__file__).endswith(".py")


class _SourceOnly:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: ModuleType | None = None) -> ModuleSpec | None:
        if path is None or not name.startswith("karibu."):
            return None
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


def is_fresh() -> bool:
    stamp = PACKAGE / STAMP_NAME
    return stamp.is_file() and stamp.read_text() == fingerprint()


def _is_wanted() -> bool:
    # A game outside the package is plain Python, whose classes cannot inherit from compiled ones.
    return os.environ.get("KARIBU_UNCOMPILED") != "1" and not os.environ.get("KARIBU_GAMES")


if __name__ == "karibu._compiled" and not (_is_wanted() and is_fresh()):
    sys.meta_path.insert(0, _SourceOnly)
