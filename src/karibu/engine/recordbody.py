"""Reads a record's moves and outcomes, mending wrapped lines and stopping where a letter goes on."""

import re
from collections.abc import Iterator
from functools import lru_cache

from karibu.engine.history import ChanceOutcome
from karibu.engine.line import Line
from karibu.engine.moves import NO_MOVE
from karibu.engine.notation import LONGEST_MOVE
from karibu.engine.recordlines import SEAT_NUMBER
from karibu.engine.rulebook import Rulebook
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.spelling import nearest, quoted, unknown
from karibu.text.catalogue import catalogue
from karibu.text.language import LANGUAGES
from karibu.text.wording import folded, say

# Where a chat program has shortened a message, as in "1: dr… Read more".
_CUT = re.compile(r"(?:…|\.\.\.)[\w ]{0,20}$")


def moves_in(rulebook: Rulebook, body: list[Line]) -> Iterator[tuple[Line | None, list[ChanceOutcome]]]:
    """Each move's line with the outcomes after it. First come those of the set-up, which has no line."""
    if body:
        _check_not_cut(rulebook, body[-1])
    numbered = any(SEAT_NUMBER.match(line.text) for line in body)
    move: Line | None = None
    outcomes: list[list[Line]] = []
    in_comment = False
    for place, line in enumerate(body):
        in_comment = line.after_comment or (in_comment and line.after_full)
        if not SEAT_NUMBER.match(line.text):
            if in_comment and _ends_comment(rulebook, line, numbered):
                continue
            if line.word in OUTCOME_WORDS:
                outcomes.append([line])
                in_comment = False
                continue
            if move is not None and not outcomes and (whole := _mended(rulebook, move, line)):
                move = whole
                continue
            if not is_move(rulebook, line.text):
                if outcomes and _ends_outcome(rulebook, outcomes[-1], line):
                    outcomes[-1].append(line)
                    continue
                if not _is_meant_as_move(rulebook, line, numbered):
                    _check_only_prose(rulebook, body[place:])
                    break
        yield move, [outcome_in(rulebook, lines) for lines in outcomes]
        move, outcomes, in_comment = line, [], False
    yield move, [outcome_in(rulebook, lines) for lines in outcomes]


def outcome_in(rulebook: Rulebook, lines: list[Line]) -> ChanceOutcome:
    """The outcome on one line, or on several if it was wrapped."""
    first = lines[0]
    if first.word not in OUTCOME_WORDS:
        raise unknown("unknown-name", first.word, OUTCOME_WORDS, "undone").at_line(first.number)
    kind = OUTCOME_WORDS.index(first.word)
    names = rulebook.outcome_names[kind]
    words: list[tuple[str, int]] = []
    for line in (first.rest(), *lines[1:]):
        more = _words(line)
        if words and more and words[-1][0] + more[0] in names:
            words[-1] = words[-1][0] + more.pop(0), line.number
        words += [(word, line.number) for word in more]
    for word, number in words:
        if word not in names:
            raise unknown("unknown-name", word, names, first.word).at_line(number)
    return ChanceOutcome(kind, [names.index(word) for word, _ in words], first.number)


def is_move(rulebook: Rulebook, text: str) -> bool:
    return rulebook.notation.parse(spelt(rulebook, text)) != NO_MOVE


def spelt(rulebook: Rulebook, move: str) -> str:
    """The move, with the name that a card or a piece is shown by, in any language, spelt as in a record."""
    if rulebook.notation.parse(move) != NO_MOVE or len(move) > LONGEST_MOVE:
        return move
    verb, _, thing = move.partition(" ")
    if verb.lower() in _verbs(rulebook):
        for language in (None, *LANGUAGES):
            names = _names(rulebook, language)
            parts = [names.get(_letters(part), "") for part in thing.split("+")]
            if all(parts):
                return f"{verb} {'+'.join(parts)}"
    return move


@lru_cache(maxsize=64)
def _verbs(rulebook: Rulebook) -> set[str]:
    return {text.partition(" ")[0] for text in rulebook.notation.texts()}


@lru_cache(maxsize=64)
def _names(rulebook: Rulebook, language: str | None) -> dict[str, str]:
    """The names in a game's moves, by the letters of what a language calls them, or else by their own."""
    names = {name for text in rulebook.notation.texts() for name in text.partition(" ")[2].split("+")}
    if language is None:
        return {_letters(name): name for name in names if name[:1].isalpha()}
    messages = {f"{rulebook.name}-{sort}-{name}": name for name in names for sort in ("card", "piece")}
    return {
        _letters(say(message, None, language)): name
        for message, name in messages.items()
        if catalogue(language).has_message(message)
    }


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", folded(name))


def _words(line: Line) -> list[str]:
    return "+".join(part.strip() for part in line.text.lower().split("+")).replace(",", " ").split()


def _ends_comment(rulebook: Rulebook, line: Line, numbered: bool) -> bool:
    """For a line below a comment that may have been wrapped."""
    if line.word in OUTCOME_WORDS:
        names = rulebook.outcome_names[OUTCOME_WORDS.index(line.word)]
        return not any(word in names for word in _words(line.rest())[:2])
    if not numbered:
        return not _is_meant_as_move(rulebook, line, numbered)
    if is_move(rulebook, line.text):
        raise line.error("record-move-or-remark", typed=quoted(line.text))
    return True


def _mended(rulebook: Rulebook, move: Line, end: Line) -> Line | None:
    """The whole move, if the second line is its wrapped end. A number is never taken to be broken."""
    if ":" in end.text:
        return None
    if is_move(rulebook, end.text) and is_move(rulebook, move.text.rpartition(":")[2].strip()):
        return None
    for between in (" ",) if end.text[0].isdigit() and move.text[-1].isdigit() else (" ", ""):
        whole = move.joined(end, between)
        if is_move(rulebook, whole.text.rpartition(":")[2].strip()):
            return whole
    return None


def _ends_outcome(rulebook: Rulebook, outcome: list[Line], line: Line) -> bool:
    names = rulebook.outcome_names[OUTCOME_WORDS.index(outcome[0].word)]
    words = _words(line)
    if words and "".join(_words(outcome[-1])[-1:]) + words[0] in names:
        return True
    known = sum(word in names for word in words)
    if words and words[-1].endswith("-"):
        known += any(name.startswith(words[-1]) for name in names)
    return known > 0 and 2 * known >= len(words) and line.word not in _verbs(rulebook)


def _is_meant_as_move(rulebook: Rulebook, line: Line, numbered: bool) -> bool:
    """Whether a line that is no move may be a mistyped one, and so must not be passed over."""
    if numbered and line.after_blank:
        return False
    if line.word in _verbs(rulebook) or line.text.rstrip(":").isdigit():
        return True
    return nearest(quoted(line.text), rulebook.notation.texts()) != "none"


def _check_not_cut(rulebook: Rulebook, last: Line) -> None:
    kept = last._replace(text=_CUT.sub("", last.text).strip())
    is_cut = kept.text != last.text
    if kept.word in OUTCOME_WORDS:
        names, word = rulebook.outcome_names[OUTCOME_WORDS.index(kept.word)], _words(kept)[-1]
        is_cut |= word not in names and any(name.startswith(word) for name in names)
    elif last.after_blank or not re.fullmatch(r"\d?|\d ?:.*", kept.text):
        return
    if is_cut:
        raise last.error("record-cut-short", typed=quoted(" ".join(last.text.split()[-3:])))


def _check_only_prose(rulebook: Rulebook, rest: list[Line]) -> None:
    for line in rest[1:]:
        if SEAT_NUMBER.match(line.text) or rulebook.notation.parse(line.text) != NO_MOVE:
            raise rest[0].error("record-stray-line", typed=quoted(rest[0].text), next=str(line.number))
