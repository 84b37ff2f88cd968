"""The entries of a seat's record, and their lines."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.generator import seeded
from karibu.engine.line import Line
from karibu.engine.recordlines import SEAT_NUMBER
from karibu.engine.recordwriter import FIRST_WORD, settings_text
from karibu.engine.rulebook import Rulebook
from karibu.engine.spelling import quoted
from karibu.engine.state import Json, Rules

FORMAT = 2
UNSEEN = "?"
FACT_WORDS = ("cards", "shows", "roll", "stones", "chests", "points")
MOST_ENTRIES = 50_000

Facts = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Entry:
    """A move, or a `view` that the game goes on from, or with neither the set-up. `facts` came with it."""

    seat: int | None = None
    move: str = ""
    facts: Facts = field(default_factory=dict)
    view: Json | None = None
    line: int = field(default=0, compare=False)

    def with_fact(self, word: str, names: Sequence[str]) -> "Entry":
        return replace(self, facts={**self.facts, word: tuple(names)})

    def text(self) -> str:
        lines = [] if self.view is None else [f"view {json.dumps(self.view)}"]
        if self.move:
            lines.append(self.move if self.seat is None else f"{self.seat}: {self.move}")
        lines += [" ".join((word, *self.facts[word])) for word in FACT_WORDS if self.facts.get(word)]
        return "".join(f"{line}\n" for line in lines)


@dataclass(frozen=True)
class Setting:
    """What a seat's record says in its header."""

    rulebook: Rulebook
    rules: Rules
    players: int
    seat: int
    tags: Mapping[str, str] = field(default_factory=dict)
    assisted: bool = False

    def text(self) -> str:
        any_state = self.rulebook.set_up(self.rules, self.players, Chance(seeded(0), None))
        settings = settings_text(self.rulebook, any_state, None, self.tags).partition("\n")[2]
        return f"{FIRST_WORD} {FORMAT}\nseat {self.seat}\n{settings}" + "assisted\n" * self.assisted


class Missing(InvalidInput):
    """An entry lacks something that the seat saw.

    Its fact `word` starts with `given`, and `count` more names are due. They are about the seat `about`, if
    about any. `options` has how many of each name there may be, and is empty for dice and stones.
    """

    def __init__(
        self,
        word: str,
        given: Sequence[str],
        count: int,
        options: Mapping[str, int] | None = None,
        about: int | None = None,
    ) -> None:
        super().__init__("seat-record-lacks" if given else "record-missing-outcome", word=word)
        self.word = word
        self.given = tuple(given)
        self.count = count
        self.options = dict(options or {})
        self.about = about


def entries_in(rulebook: Rulebook, body: list[Line], last_header_line: int) -> list[Entry]:
    """The first is the start: the set-up, or a view."""
    entries = [Entry(line=last_header_line)]
    for line in _unwrapped(rulebook, body):
        if len(entries) > MOST_ENTRIES:
            raise line.error("seat-record-too-long", most=MOST_ENTRIES)
        if line.word == "view":
            if entries == [Entry()]:
                entries.clear()
            entries.append(Entry(view=_view(line), line=line.number))
        elif line.word in FACT_WORDS:
            if line.word in entries[-1].facts or entries[-1].view is not None:
                raise line.error("record-spare-outcome", word=line.word)
            entries[-1] = entries[-1].with_fact(line.word, _names(line.rest()))
        else:
            numbered = SEAT_NUMBER.match(line.text)
            seat, move = (int(line.text[0]), line.text[numbered.end() :]) if numbered else (None, line.text)
            entries.append(Entry(seat, move or line.text, line=line.number))
    return entries


def _view(line: Line) -> Json:
    view = line.rest().value()
    if not isinstance(view, dict):
        raise line.error("record-bad-value", typed=quoted(line.rest().text))
    return view


def _names(line: Line) -> list[str]:
    return re.sub(r" ?\+ ?", "+", line.text.lower()).replace(",", " ").split()


def _unwrapped(rulebook: Rulebook, body: list[Line]) -> list[Line]:
    """Each wrapped line whole again, and none of the prose that may follow the last."""
    verbs = {text.partition(" ")[0] for text in rulebook.notation.texts()}
    names = {UNSEEN, *(name for kind in rulebook.outcome_names for name in kind)}
    lines: list[Line] = []
    for place, line in enumerate(body):
        above = lines[-1] if lines else None
        if above and above.word == "view" and above.text.count("{") > above.text.count("}"):
            lines[-1] = above.joined(line, " " if above.text == above.word else "")
        elif line.word in (*FACT_WORDS, "view", *verbs) or SEAT_NUMBER.match(line.text):
            lines.append(line)
        elif above and not line.after_blank and (whole := _continued(above, line, names)):
            lines[-1] = whole
        elif later := next((later for later in body[place:] if SEAT_NUMBER.match(later.text)), None):
            raise line.error("record-stray-line", typed=quoted(line.text), next=str(later.number))
        elif line.after_blank:
            break
        else:
            lines.append(line)
    return lines


def _continued(above: Line, end: Line, names: set[str]) -> Line | None:
    whole = above.joined(end, "" if above.text.endswith(("-", "+")) else " ")
    return whole if set(_names(whole)[-len(_names(end)) :]) <= names else None
