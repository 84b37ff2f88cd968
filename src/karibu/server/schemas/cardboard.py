"""What the page sends and is sent while it follows a game on the cardboard."""

from typing import Literal

from pydantic import Field

from karibu.cardboard.prompts import EntryChoice
from karibu.coach.shapes import Hint, Reason
from karibu.server.schemas.answers import Answer, Json
from karibu.server.schemas.requests import MOST_MOVES_AT_ONCE, Count, Document, Request, Text, Word

_MOST_NAMES = 200


class NewNotebook(Request):
    game: Word
    names: list[Text | None] = Field(min_length=1, max_length=16)
    """The players in playing order, from the one who starts."""
    seat: Count
    """Which of them I am."""
    rules: Word | Document | None = None


class NotebookRecord(Request):
    record: Text
    """A seat's record. Nothing is stored between requests."""


class NotebookLook(NotebookRecord):
    until: Count | None = None
    """Stop before this entry, to show how the game stood there."""
    with_entries: bool = False


class NotebookChange(NotebookRecord):
    action: Literal[
        "enter", "replace", "answer", "ask-again", "drop", "drop-onwards", "take-back", "set-table"
    ]
    at: Count | None = None
    """The entry that is meant. Left out, it is the first that does not hold, or the end."""
    lines: list[Word] = Field([], max_length=MOST_MOVES_AT_ONCE)
    """For `enter` and `replace`: lines of a seat's record."""
    names: list[Word] = Field([], max_length=_MOST_NAMES)
    """For `answer`."""
    position: Document = Field({})
    """For `set-table`."""


class NotebookEntry(Answer):
    place: int
    seat: int | None
    words: Reason
    facts: dict[str, list[str]]
    """The cards, dice, stones or amounts that came with it, by the first word of their line."""


class NotebookQuestion(Answer):
    word: str
    """The first word of the line that is missing."""
    count: int
    about: int | None
    options: dict[str, int]
    """How many of each name there may be."""
    likely: list[list[str]]
    """Whole answers that often come."""


class NotebookAssumption(Answer):
    """A rival's move that was entered unasked. Each of the choices can replace it."""

    place: int
    seat: int
    choices: list[EntryChoice]


class NotebookState(Answer):
    record: str
    game: str
    seat: int
    names: list[str | None]
    rules: str | Json
    place: int
    """How many entries hold."""
    length: int
    view: Json | None
    """Null until the set-up is entered."""
    guide: Json
    """Until then it is that of some opening, which serves to draw the cards."""
    events: list[Json]
    """Those of what was entered last, or all of them once the game is over."""
    question: NotebookQuestion | None
    problem: str | None
    """Why the entry at `place` does not hold."""
    choices: list[EntryChoice]
    """If a rival is to move."""
    assumption: NotebookAssumption | None
    entries: list[NotebookEntry]
    """Those round `place`, or all if they were asked for."""


class NotebookHint(Answer):
    hint: Hint
    record: str
    """Now marked as assisted."""
