"""Loads a language's messages."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from karibu.text.language import ENGLISH

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
GAMES: set[str] = set()
_FOLDERS = [FOLDER]
# The terminal's companion asks its questions in the same words as the page's.
_SHARED_WITH_THE_PAGE = ("page-follow.lazy.ftl",)


def add_game(name: str, folder: Path | None) -> None:
    """Make a game's messages known. `folder` holds them, unless they are in the package."""
    GAMES.add(name)
    if folder is not None:
        _FOLDERS.append(folder)
        catalogue.cache_clear()


@cache
def catalogue(language: str) -> "FluentBundle":
    # Imported here, so that a program that never words a message never pays for it.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    # A game outside the package may have only English. Of two messages with one id, the first counts.
    folders = [*(folder / language for folder in _FOLDERS), *(folder / ENGLISH for folder in _FOLDERS[1:])]
    for path in (path for folder in folders for path in sorted(folder.glob("*.ftl"))):
        if not path.name.startswith("page") or path.name in _SHARED_WITH_THE_PAGE:
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@cache
def ids_in(name: str) -> tuple[str, ...]:
    """The messages of one file, which are the same in every language."""
    source = (FOLDER / ENGLISH / f"{name}.ftl").read_text(encoding="utf-8")
    return tuple(re.findall(r"(?m)^([a-z][\w-]*) *=", source))
