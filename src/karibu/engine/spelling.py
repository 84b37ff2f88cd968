"""Errors for a word that Karibu does not know, with the word that was probably meant."""

from difflib import get_close_matches

from karibu.engine.errors import InvalidInput

_LONGEST_QUOTE = 60


def quoted(typed: object) -> str:
    """What someone typed, short enough to repeat in a message."""
    text = typed if isinstance(typed, str) else f"<{type(typed).__name__}>"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def nearest(typed: str, known: list[str]) -> str:
    """The known word most like the typed one, or "none", which the catalogue leaves unsaid."""
    return next(iter(get_close_matches(typed.lower(), known, n=1)), "none")


def unknown(code: str, typed: object, known: list[str], where: str = "") -> InvalidInput:
    text = quoted(typed)
    return InvalidInput(code, where=where, typed=text, meant=nearest(text, known), known=", ".join(known))
