"""Moves and commands in the reader's language, and back. The notation is understood in every language."""

import re
from collections.abc import Sequence
from functools import cache

from karibu.games.registry import rulebook_named
from karibu.text import say
from karibu.text.catalogue import ids_in
from karibu.text.language import ENGLISH, spoken
from karibu.text.wording import card_name, folded

_WORD = "terminal-word-"
_TAKE_A_TOPIC = ("rules", "help", "cards")


def phrased(game: str, move: str) -> str:
    """A move, as a menu shows it."""
    if spoken() == ENGLISH:
        return move
    phrases = _phrases(game, spoken())
    return " ".join(phrases.get(word, word) for word in move.split())


def in_notation(game: str, line: str, legal: Sequence[str] = ()) -> str:
    """A typed line, with the words that it has in the reader's language turned into Karibu's own."""
    if spoken() == ENGLISH or not line:
        return line
    verb, _, rest = folded(line).partition(" ")
    word, things = _word_for_word(game, verb), _word_for_word(game, rest)
    if word in _TAKE_A_TOPIC:
        return f"{word} {line.partition(' ')[2]}".strip()
    whole = f"{word} {things}".strip()
    begun = [] if whole in legal else begun_by(game, line, legal)
    if len(begun) == 1:
        return begun[0]
    if len({move.split()[0] for move in begun}) == 1:
        return f"{begun[0].split()[0]} {things}".strip()
    return line if whole == folded(line) else whole


def begun_by(game: str, line: str, legal: Sequence[str]) -> list[str]:
    """The legal moves that a line is short for, as a menu shows them."""
    verb, _, rest = folded(line).partition(" ")
    return [move for move in legal if _begins(verb, rest, phrased(game, move))]


def is_quit(line: str) -> bool:
    return folded(line) in ("quit", "q", "exit", folded(say(f"{_WORD}quit")))


def _begins(verb: str, rest: str, phrase: str) -> bool:
    its_verb, _, its_rest = folded(phrase).partition(" ")
    # A number is never short for a longer one.
    return its_verb.startswith(verb) and (
        its_rest == rest if rest[-1:].isdigit() else its_rest.startswith(rest)
    )


def _word_for_word(game: str, text: str) -> str:
    words = {folded(phrase): word for word, phrase in _phrases(game, spoken()).items() if "+" not in word}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.sub(rf"(?<![\w-])(?:{longest_first})(?![\w-])", lambda found: words[found[0]], text)


@cache
def _phrases(game: str, language: str) -> dict[str, str]:
    own = [code for code in ids_in("terminal") if code.startswith(_WORD)]
    phrases = {code.removeprefix(_WORD): say(code, None, language) for code in own}
    book = rulebook_named(game)
    for card in [*book.full_rules("standard").get("cards", ()), *book.values.optional.get("cards", ())]:
        phrases[card] = card_name(game, card, language)
        if "+" in card:
            phrases |= {ware: say(f"{game}-piece-{ware}", None, language) for ware in card.split("+")}
    return phrases
