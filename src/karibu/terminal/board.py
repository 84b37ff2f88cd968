"""What the terminal asks of each game's screens."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.terminal.layout import QUIET
from karibu.terminal.menu import Menu, Option
from karibu.terminal.seats import Company


class Board:
    """One view, ready to be drawn."""

    def __init__(self, view: Json, company: Company) -> None:
        self.view = view
        self.guide = guide(view)
        self.company = company

    def table(self, *, brief: bool = False) -> list[RenderableType]:
        """All that lies on the table, and the seat's own hand. A brief table gives cards by name alone."""
        raise NotImplementedError

    def hand(self) -> list[RenderableType]:
        """The seat's cards and what each does, or nothing if it has none."""
        raise NotImplementedError

    def menu(self) -> Menu:
        raise NotImplementedError

    def question(self, menu: Menu, *, brief: bool = False) -> list[RenderableType]:
        """What is asked, any warnings, and the moves."""
        raise NotImplementedError

    def last_chance(self, move: str) -> Option | None:
        """Something to offer before a move that would rule it out for good."""
        return None

    def is_reaction(self) -> bool:
        return False

    def is_openly_forced(self) -> bool:
        """Whether everyone can see that there is only one move."""
        return False

    def notices(self) -> list[str]:
        """What players should know before they start."""
        return []

    def reckoning(self, opening: Json, events: Sequence[Json]) -> list[RenderableType]:
        """The final score, line by line, from the game's first view and all its events."""
        raise NotImplementedError

    def _held(self) -> list[str]:
        seat = self.view["seat"]
        return [] if seat is None else list(self.view["players"][seat]["hand"])

    def _score_sheet(self) -> Table:
        sheet = Table(box=None, pad_edge=False, header_style="")
        sheet.add_column(style=QUIET)
        for seat in range(len(self.company.seats)):
            sheet.add_column(self.company.label(seat), justify="right", overflow="fold")
        return sheet

    def _sums(self, events: Sequence[Json], code: str, key: str) -> list[int]:
        """Each seat's total of one value, over one kind of event."""
        return [
            sum(event[key] for event in events if (event["code"], event["seat"]) == (code, seat))
            for seat in range(len(self.company.seats))
        ]


def figures(numbers: Sequence[int], style: str = "") -> list[Text]:
    return [Text(str(number), style) for number in numbers]
