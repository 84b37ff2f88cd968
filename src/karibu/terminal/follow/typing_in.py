"""What a few typed letters mean: a move, or the cards, dice or stones that were asked for."""

import re
from collections.abc import Iterable, Mapping, Sequence

from karibu.cardboard.notebook import Notebook
from karibu.cardboard.prompts import Asked, EntryChoice
from karibu.engine.errors import InvalidInput
from karibu.engine.moves import NO_MOVE
from karibu.engine.seatrecord.entries import FACT_WORDS, Missing
from karibu.engine.spelling import quoted
from karibu.terminal.phrasing import in_notation, phrased
from karibu.text import say
from karibu.text.wording import card_name, folded

_MOST_GUESSES = 6


def phrases(options: Sequence[str], choices: Iterable[EntryChoice]) -> dict[str, list[str]]:
    """The record's lines for each thing that can be typed: a move, or a choice that is several lines."""
    found = {move: [move] for move in options}
    for choice in choices:
        if len(choice.lines) > 1:
            parts = (word for line in choice.lines for word in line.split() if word not in FACT_WORDS)
            found[" ".join(parts)] = list(choice.lines)
        found |= phrases((), choice.then)
    return found


def lines_meant(notebook: Notebook, typed: str, offered: Mapping[str, list[str]]) -> list[str]:
    """A line that is none of those on offer goes to the rules, which say why not."""
    game, notation = notebook.setting.rulebook.name, notebook.setting.rulebook.notation
    line = in_notation(game, typed)
    if notation.parse(line) != NO_MOVE:
        return [line]
    spellings = {phrase: (phrase, phrased(game, phrase)) for phrase in offered}
    without_verb = {phrase: [each.partition(" ")[2] for each in both] for phrase, both in spellings.items()}
    if meant := _meant(typed, spellings) or _meant(typed, without_verb):
        return offered[meant]
    return [_meant(typed, {move: (move, phrased(game, move)) for move in notation.texts()}) or line]


def names_meant(game: str, typed: str, missing: Missing, asked: Asked) -> list[str]:
    if missing.word == "roll" and re.search(r"[^\W\d]", typed):
        raise InvalidInput("terminal-follow-dice-first")
    if missing.word in ("chests", "points"):
        names = typed.split()
    else:
        pieces = ",".join(re.findall(r"\S", typed)) if missing.word == "roll" else typed
        names = names_among(game, missing.word, pieces, asked.options)
    if len(names) > missing.count:
        raise InvalidInput("terminal-follow-too-many", typed=len(names), count=missing.count)
    return names + [asked.rest] * (missing.count - len(names)) if asked.rest else names


def names_among(game: str, word: str, typed: str, options: Iterable[str]) -> list[str]:
    """Words that together begin one name are that name, unless a comma parts them."""
    spellings = {name: (name, shown_name(game, word, name)) for name in options}
    names = []
    for group in re.sub(r" ?\+ ?", "+", typed).split(","):
        tokens = group.split()
        while tokens:
            name, length = _first_name(tokens, spellings)
            names.append(name)
            del tokens[:length]
    return names


def _first_name(tokens: list[str], spellings: Mapping[str, Sequence[str]]) -> tuple[str, int]:
    """The name that the tokens start with, and how many of them it takes."""
    longest = max((len(_parts(each)) for written in spellings.values() for each in written), default=1)
    for length in range(min(longest, len(tokens)), 1, -1):
        phrase = " ".join(tokens[:length])
        if "+" not in phrase and (name := _meant(phrase, spellings)):
            return name, length
    if name := _meant(tokens[0], spellings) or _meant(tokens[0], _by_later_words(spellings)):
        return name, 1
    raise InvalidInput("terminal-follow-no-such-name", typed=quoted(tokens[0]))


def shown_name(game: str, word: str, name: str) -> str:
    if word in ("cards", "shows"):
        return card_name(game, name)
    return say(f"{game}-piece-{name}") if word == "stones" else name


def _by_later_words(spellings: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    return {
        name: [word for each in written if "+" not in each for word in _parts(each)[1:]]
        for name, written in spellings.items()
    }


def _meant(typed: str, spellings: Mapping[str, Sequence[str]]) -> str | None:
    """The one thing whose words the typed ones begin. One with just so many words is preferred."""
    parts = _parts(typed)
    begun = {
        name: [each for each in map(_parts, written) if _begins(parts, each)]
        for name, written in spellings.items()
    }
    exact = [name for name, written in begun.items() if parts in written]
    whole = [name for name, written in begun.items() if any(len(each) == len(parts) for each in written)]
    found = [name for name, written in begun.items() if written]
    # "s" could be a Snake or a Small Stand, but "c 3" is not short for anything that goes on after the 3.
    found = exact or (whole if len(parts) > 1 else []) or found
    if len(found) > 1:
        guesses = [spellings[name][-1] for name in found[:_MOST_GUESSES]] + ["…"] * (
            len(found) > _MOST_GUESSES
        )
        raise InvalidInput("terminal-ambiguous", typed=quoted(typed), moves=", ".join(guesses))
    return found[0] if found else None


def _begins(parts: list[str], words: list[str]) -> bool:
    """Each part begins a word of its own, in any order. A number is never short for another."""
    left = words[:]
    for part in sorted(parts, key=len, reverse=True):
        word = next(
            (word for word in left if word == part or (word.startswith(part) and part.isalpha())), None
        )
        if word is None:
            return False
        left.remove(word)
    return bool(parts and words) and (words[0].startswith(parts[0]) or len(parts) == len(words) > 2)


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\s+,-]+", folded(text))
