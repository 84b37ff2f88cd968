"""Words a code with its values. Names of cards, wares and stones become words of the language too."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from karibu.text.catalogue import GAMES, catalogue
from karibu.text.figures import standard_figures
from karibu.text.language import ENGLISH, spoken

# Fluent refuses a value of more than 2,500 characters, which a path or a large deck's names can reach.
_LONGEST_VALUE = 2400
_KEPT_AT_EACH_END = 120
_MOST_LISTED = 60
_CARD_KEYS = ("card", "borrowed")
_PIECE_KEYS = ("ware", "given", "stone")


def say(code: str, values: Mapping[str, Any] | None = None, language: str | None = None) -> str:
    """The message with that id. A game's name at or near its start says whose cards are meant.

    An id that ends in a number, and has no message of its own, uses that ending in `-n`, with an `amount`.
    """
    language = language or spoken()
    game = next((word for word in code.split("-", 2)[:2] if word in GAMES), None)
    values = values or {}
    if not catalogue(language).has_message(code) and (numbered := re.fullmatch(r"(.+)-(\d+)", code)):
        code, values = f"{numbered[1]}-n", {**values, "amount": int(numbered[2])}
    worded = {key: _shortened(_worded(game, key, value, language)) for key, value in values.items()}
    pattern = catalogue(language).get_message(code).value
    assert pattern is not None
    given = (standard_figures() if game else {}) | _grammar(game, values, language) | worded
    text, problems = catalogue(language).format_pattern(pattern, given)
    if problems:
        raise LookupError(f"{code}: {problems[0]}")
    return str(text)


def event_text(game: str, event: Mapping[str, Any], player: str, language: str | None = None) -> str:
    """An event, with `player` as the name of its seat. `known` tells the message whether its secret is."""
    secret = event.get("card") or event.get("coins") or event.get("cards")
    known = "all" if secret else "none"
    if event.get("cards") and len(event["cards"]) < event["count"]:
        known = "some"
    return say(f"{game}-event-{event['code']}", {**event, "player": player, "known": known}, language)


def card_name(game: str, card: str, language: str | None = None) -> str:
    if "+" in card:
        return "+".join(say(f"{game}-piece-{ware}", None, language).capitalize() for ware in card.split("+"))
    return say(f"{game}-card-{card}", None, language)


def numeral(number: float, form: str) -> str:
    """A number in one of Python's formats, with the language's own decimal and thousands marks."""
    from babel.numbers import get_decimal_symbol, get_group_symbol

    marks = {ord("."): get_decimal_symbol(spoken()), ord(","): get_group_symbol(spoken())}
    return format(number, form).translate(marks)


def printable(text: str) -> str:
    """Text from outside, with whatever could steer a terminal spelt out."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") else letter
        for letter in text
    )


def folded(text: str) -> str:
    """Without case or accents, for comparing with what is typed."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _grammar(game: str | None, values: Mapping[str, Any], language: str) -> dict[str, Any]:
    """`you` names the value that is the reader, and `the-card` and its like are names with their articles."""
    if not values:
        return {"you": "none"}
    you = say("you", None, language)
    grammar = {"you": next((key for key, value in values.items() if value in (you, [you])), "none")}
    for key in (*_CARD_KEYS, *_PIECE_KEYS):
        if game and key in values:
            grammar[f"the-{key}"] = _with_article(game, key, values[key], language)
    return grammar


def _with_article(game: str, key: str, value: Any, language: str) -> Any:
    bundle, name = catalogue(language), f"{game}-{'card' if key in _CARD_KEYS else 'piece'}-{value}"
    pattern = bundle.get_message(name).attributes.get("the") if bundle.has_message(name) else None
    return bundle.format_pattern(pattern)[0] if pattern else _worded(game, key, value, language)


def _worded(game: str | None, key: str, value: Any, language: str) -> Any:
    if value is None:
        return "none"
    if game:
        if key in _CARD_KEYS:
            return card_name(game, value, language)
        if key == "cards" and not isinstance(value, int):
            return _joined([card_name(game, card, language) for card in value], language)
        if key in _PIECE_KEYS:
            return say(f"{game}-piece-{value}", None, language)
        if key in ("wares", "stones") and isinstance(value, Mapping):
            counts = [say(f"{game}-pieces-{name}", {"count": held}, language) for name, held in value.items()]
            return _joined(counts, language)
    if isinstance(value, list):
        return _joined([printable(str(item)) for item in value], language)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else printable(str(value))


def _shortened(value: Any) -> Any:
    if isinstance(value, str) and len(value) > _LONGEST_VALUE:
        return f"{value[:_KEPT_AT_EACH_END]}…{value[-_KEPT_AT_EACH_END:]}"
    return value


def _joined(words: list[str], language: str) -> str:
    from babel.lists import format_list

    if len(words) > _MOST_LISTED:
        words = [*words[:_MOST_LISTED], say("more", {"count": len(words) - _MOST_LISTED}, language)]
    return format_list(words, locale="en_GB" if language == ENGLISH else language) or say(
        "nothing", None, language
    )
