"""The few shapes and colours that every screen is made of. Colour never says anything on its own."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from karibu.coach.reasons import percent
from karibu.text import say

SEAT_STYLES = ("bold cyan", "bold magenta", "bold green", "bold red", "bold blue")
GOLD = "yellow"
NUMBER = "bold cyan"
WARNING = "bold yellow"
QUIET = "dim"


def words(code: str, /, **values: Any) -> str:
    """One of the terminal's own messages."""
    return say(f"terminal-{code}", values)


def heading(title: str | Text) -> Rule:
    return Rule(Text.assemble(("── ", QUIET), title), align="left", style=QUIET)


def warning(message: str) -> RenderableType:
    return grid([(Text("!", WARNING), Text(message, WARNING))], gap=1)


def grid(rows: Iterable[Sequence[RenderableType]], gap: int = 2) -> RenderableType:
    """Columns as wide as their contents. Only the last one wraps."""
    table = Table.grid(padding=(0, gap, 0, 0))
    for row in rows:
        table.add_row(*row)
    for column in table.columns[:-1]:
        column.no_wrap = True
    return table if table.rows else Group()


def spaced(parts: Iterable[str | Text], gap: str = "  ") -> Text:
    return Text(gap).join(Text(part) if isinstance(part, str) else part for part in parts if part)


def percentage(chance: float) -> str:
    return words("chance", percent=percent(chance))
