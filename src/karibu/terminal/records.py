"""Opens a record: one game of a file that may hold several, and who sat where in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.pasted import split_records
from karibu.engine.recordlines import read_seat, read_tags
from karibu.games.starting import replay
from karibu.table import opening
from karibu.table.names import MOST_NAME_CHARACTERS
from karibu.table.records import ending_of, seats_tagged
from karibu.table.state import HOST, Seat
from karibu.table.table import Table
from karibu.terminal.layout import NUMBER, grid, words
from karibu.terminal.screen import Screen
from karibu.terminal.seats import SeatNames
from karibu.text import say
from karibu.text.wording import printable

_MOST_LISTED = 50


@dataclass(frozen=True)
class Record:
    text: str
    game: Game
    tags: dict[str, str]

    @classmethod
    def read(cls, text: str) -> "Record":
        return cls(text, replay(text), read_tags(text))

    @property
    def seats(self) -> list[Seat | None]:
        """A bot that is not built in has only its name here, and cannot play."""
        tagged = seats_tagged(self.tags, self.game.players)
        return [seat or _other_bot(self.tags.get(f"seat-{place}", "")) for place, seat in enumerate(tagged)]

    @property
    def viewer(self) -> int | None:
        """Whose record it is, if it is a seat's. What that seat did not see was dealt at random."""
        return read_seat(self.text)

    @property
    def names(self) -> SeatNames:
        return SeatNames(self.seats)

    @property
    def is_over(self) -> bool:
        return ending_of(self.game, self.tags) is not None

    def table(self) -> Table:
        """To look at, not to play at."""
        return opening.at_one_device(self.game, [seat or Seat(HOST) for seat in self.seats], self.tags)

    def summary(self) -> str:
        title = say(f"{self.game.name}-title")
        return words("record", game=title, players=self.names.names, moves=self.game.move_count)


def chosen_record(data: bytes, path: Path, number: int | None, screen: Screen) -> tuple[Record, int | None]:
    """The game that `--game` names, or else that a person picks, with its number unless it is alone."""
    texts = split_records(data)
    if number is not None:
        bounded(number, "--game", 1, len(texts))
    if len(texts) == 1:
        return Record.read(texts[0]), None
    if number is None:
        if not screen.can_ask or str(path) == "-":
            raise InvalidInput("terminal-several-games", path=path, count=len(texts), last=str(len(texts)))
        number = _picked(texts, screen)
    return Record.read(texts[number - 1]), number


def _other_bot(tag: str) -> Seat | None:
    kind, _, name = tag.partition(":")
    return Seat(bot=printable(name)[:MOST_NAME_CHARACTERS]) if kind == "bot" and name else None


def _picked(texts: Sequence[str], screen: Screen) -> int:
    numbers = {str(number): number for number in range(1, len(texts) + 1)}

    def read(line: str) -> int:
        if line not in numbers:
            raise InvalidInput("terminal-no-such-game", last=str(len(texts)))
        return numbers[line]

    listed = enumerate(texts[:_MOST_LISTED], 1)
    rows = [(Text(str(number), NUMBER), _described(text)) for number, text in listed]
    screen.show(words("games-in-file", count=len(texts)), grid(rows))
    if len(texts) > len(rows):
        screen.show(say("more", {"count": len(texts) - len(rows)}))
    return screen.ask_until_read(words("ask-which"), "1", read)


def _described(text: str) -> RenderableType:
    try:
        record = Record.read(text)
    except InvalidInput as error:
        return words("game-damaged", cause=str(error))
    return f"{record.summary()} {words('game-stage', over=record.is_over)}"
