"""What the terminal asks of each game's screens, and what they have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from karibu.engine.state import Json
from karibu.games.registry import manifest_of
from karibu.games.starting import full_rules, guide
from karibu.terminal.layout import QUIET, grid, spaced
from karibu.terminal.menu import Menu, Option
from karibu.terminal.seats import SeatNames
from karibu.text import say
from karibu.text.figures import figures_in
from karibu.text.wording import card_name, event_text


class Board:
    """One view, ready to be drawn. A game's manifest names its subclass as `screens`."""

    def __init__(self, view: Json, seats: SeatNames) -> None:
        self.view = view
        self.game: str = view["game"]
        self.guide = guide(view)
        self.figures = figures_in(full_rules(view))
        self.seats = seats

    def table(self, *, brief: bool = False) -> list[RenderableType]:
        """All that lies on the table, and the seat's own hand. A brief table gives cards by name alone."""
        raise NotImplementedError

    def hand(self) -> list[RenderableType]:
        """The seat's cards and what each does, or nothing if it has none."""
        raise NotImplementedError

    def open_choice(self) -> list[RenderableType]:
        """What a card in play asks, and the things that it is about, as far as the seat sees them."""
        return []

    def menu(self) -> Menu:
        raise NotImplementedError

    def question(self, menu: Menu, *, brief: bool = False) -> list[RenderableType]:
        """What is asked, any warnings, and the moves."""
        raise NotImplementedError

    def final_score(self, opening: Json, events: Sequence[Json]) -> list[RenderableType]:
        """The score of a game that was played out, line by line, from its first view and all its events."""
        raise NotImplementedError

    def victory(self, seat: int) -> str:
        """That a seat has won a game that was played out, and with what score."""
        raise NotImplementedError

    def last_chance(self, move: str) -> Option | None:
        """Something to offer before a move that would rule it out for good."""
        return None

    def notices(self) -> list[str]:
        """What players should know before they start."""
        return []

    def is_news(self, event: Json) -> bool:
        """False for an event that shows in what happens next."""
        return True

    def is_in_final_score(self, event: Json) -> bool:
        return False

    def sentences(self, events: Iterable[Json], player: str) -> list[str]:
        """A run of one player's events, in words."""
        return [event_text(self.game, self.figures | event, player) for event in events]

    def card_name(self, card: str) -> Text:
        return Text(card_name(self.game, card), "bold")

    def card_effect(self, card: str) -> str:
        return say(f"{self.game}-effect-{card}", self.figures)

    def card_title(self, card: str, copies: int = 1) -> Text:
        return spaced([self.card_name(card), f"\u00d7{copies}" if copies > 1 else ""], " ")

    def described(self, cards: Iterable[str]) -> RenderableType:
        counts = Counter(cards).items()
        return grid((self.card_title(card, copies), self.card_effect(card)) for card, copies in counts)

    def named(self, cards: Iterable[str]) -> Text:
        return spaced(map(self.card_title, cards), ", ")

    def counted(self, cards: Iterable[str]) -> Text:
        return spaced((self.card_title(card, copies) for card, copies in Counter(cards).items()), ", ")

    def _held(self) -> list[str]:
        seat = self.view["seat"]
        return [] if seat is None else list(self.view["players"][seat]["hand"])

    def _score_sheet(self) -> Table:
        sheet = Table(box=None, pad_edge=False, header_style="")
        sheet.add_column(style=QUIET)
        for seat in range(len(self.seats.names)):
            sheet.add_column(self.seats.label(seat), justify="right", overflow="fold")
        return sheet

    def _sums(self, events: Sequence[Json], code: str, key: str) -> list[int]:
        """Each seat's total of one value, over one kind of event."""
        return [
            sum(event[key] for event in events if (event["code"], event["seat"]) == (code, seat))
            for seat in range(len(self.seats.names))
        ]


def board_of(view: Json, seats: SeatNames) -> Board:
    board: Board = manifest_of(view["game"]).load("screens")(view, seats)
    return board


def figures(numbers: Sequence[int], style: str = "") -> list[Text]:
    return [Text(str(number), style) for number in numbers]
