"""Loads a language's messages."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent


@cache
def catalogue(language: str) -> "FluentBundle":
    # Imported here, so that a program that never words a message never pays for it.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((FOLDER / language).glob("*.ftl")):
        if not path.name.startswith("page"):
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
