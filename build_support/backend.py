"""Setuptools' build backend, with the page built first. KARIBU_NO_PAGE=1 leaves the page as it is."""

import os
import shutil
import sys
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import prepare_metadata_for_build_editable, prepare_metadata_for_build_wheel

from build_support import COMPILER_REQUIREMENTS, ROOT, page

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    node = [page.NODE_REQUIREMENT] if _page_is_due() and not page.system_node() else []
    return node if os.environ.get("KARIBU_UNCOMPILED") == "1" else node + COMPILER_REQUIREMENTS


get_requires_for_build_sdist = get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(*arguments: Any, **options: Any) -> str:
    _build_page()
    # Setuptools would pack an earlier build's files too, since their names differ.
    for stale in ROOT.glob("build/lib*/karibu/server/page"):
        shutil.rmtree(stale)
    return build_meta.build_wheel(*arguments, **options)


def build_sdist(*arguments: Any, **options: Any) -> str:
    _build_page()
    return build_meta.build_sdist(*arguments, **options)


def build_editable(*arguments: Any, **options: Any) -> str:
    _build_page()
    return build_meta.build_editable(*arguments, **options)


def _page_is_due() -> bool:
    """An sdist carries the built page, so that installing one needs neither Node nor npm's registry."""
    from_sdist = (ROOT / "PKG-INFO").exists() and (page.PAGE / "index.html").exists()
    return not from_sdist and os.environ.get("KARIBU_NO_PAGE") != "1"


def _build_page() -> None:
    if _page_is_due():
        try:
            page.build()
        except page.PageNotBuilt as error:
            sys.exit(f"{error} To install Karibu without its page, set KARIBU_NO_PAGE=1.")
