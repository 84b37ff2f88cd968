"""Words a code with its values. Names of cards, wares and stones become words of the language too."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from karibu.text.catalogue import catalogue

# Fluent refuses a value of more than 2,500 characters, which a large deck's names can reach.
_MOST_LISTED = 60


def say(code: str, values: Mapping[str, Any] | None = None, language: str = "en") -> str:
    """The message with that id. A game's ids start with its name, which says whose cards are meant."""
    game = code.partition("-")[0]
    worded = {key: _worded(game, key, value, language) for key, value in (values or {}).items()}
    bundle = catalogue(language)
    pattern = bundle.get_message(code).value
    assert pattern is not None
    text, problems = bundle.format_pattern(pattern, worded)
    if problems:
        raise LookupError(f"{code}: {problems[0]}")
    return str(text)


def event_text(game: str, event: Mapping[str, Any], player: str, language: str = "en") -> str:
    """An event, with `player` as the name of its seat. `known` tells the message whether its secret is."""
    secret = event.get("card") or event.get("coins") or event.get("cards")
    known = "all" if secret else "none"
    if event.get("cards") and len(event["cards"]) < event["count"]:
        known = "some"
    return say(f"{game}-event-{event['code']}", {**event, "player": player, "known": known}, language)


def card_name(game: str, card: str, language: str = "en") -> str:
    if "+" in card:
        return "+".join(say(f"{game}-piece-{ware}", None, language).capitalize() for ware in card.split("+"))
    return say(f"{game}-card-{card}", None, language)


def printable(text: str) -> str:
    """Text from outside, with whatever could steer a terminal spelt out."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") else letter
        for letter in text
    )


def _worded(game: str, key: str, value: Any, language: str) -> Any:
    if value is None:
        return "none"
    if game in ("jambo", "livingstone"):
        if key in ("card", "borrowed"):
            return card_name(game, value, language)
        if key == "cards":
            return _joined([card_name(game, card, language) for card in value], language)
        if key in ("ware", "given", "stone"):
            return say(f"{game}-piece-{value}", None, language)
        if key in ("wares", "stones") and isinstance(value, Mapping):
            counts = [say(f"{game}-pieces-{name}", {"count": held}, language) for name, held in value.items()]
            return _joined(counts, language)
    if isinstance(value, list):
        return _joined([printable(str(item)) for item in value], language)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else printable(str(value))


def _joined(words: list[str], language: str) -> str:
    from babel.lists import format_list

    if len(words) > _MOST_LISTED:
        words = [*words[:_MOST_LISTED], say("more", {"count": len(words) - _MOST_LISTED}, language)]
    return format_list(words, locale="en_GB" if language == "en" else language) or say(
        "nothing", None, language
    )
