"""Which languages there are, and which one is being spoken."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

ENGLISH = "en"
LANGUAGES = (ENGLISH, "es", "it")

_of_process = ENGLISH
_of_task: ContextVar[str | None] = ContextVar("language", default=None)


def spoken() -> str:
    """English, unless a command or a request has asked for another. A library never reads the locale."""
    return _of_task.get() or _of_process


def speak(language: str) -> None:
    """Set the language of the whole process."""
    global _of_process
    _of_process = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Set the language of this thread or task alone, for a while."""
    before = _of_task.set(language)
    try:
        yield
    finally:
        _of_task.reset(before)


def first_known(tags: Iterable[str]) -> str | None:
    """The first that Karibu speaks, of tags such as es-MX and it_CH.UTF-8."""
    languages = (re.split(r"[-_.@]", tag.strip().lower(), maxsplit=1)[0] for tag in tags)
    return next((language for language in languages if language in LANGUAGES), None)


def of_locale(environment: Mapping[str, str]) -> str:
    """As gettext chooses: LANGUAGE's list comes first, unless the locale is plain C."""
    locale = environment.get("LC_ALL") or environment.get("LC_MESSAGES") or environment.get("LANG") or ""
    locale = locale or _of_windows() or _of_macos()
    preferred = [] if locale in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    return first_known([*preferred, locale]) or ENGLISH


def _of_windows() -> str:
    """Windows sets none of the variables, and keeps the user's language in its own settings."""
    language = ""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        language = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return language


def _of_macos() -> str:
    """Only some of a Mac's terminals set the variables."""
    language = None
    if sys.platform == "darwin":
        import plistlib

        # Whatever is wrong with the system's own file, English will do.
        with suppress(Exception):
            settings = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            language = first_known(plistlib.loads(settings)["AppleLanguages"])
    return language or ""
