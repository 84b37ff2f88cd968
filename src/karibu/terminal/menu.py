"""The numbered list of moves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from karibu.terminal.layout import NUMBER, QUIET, grid, spaced, words
from karibu.terminal.phrasing import phrased
from karibu.terminal.screen import WIDTH

_BLANK = re.compile(r"\b[DNR]\b")
_GAP = 2


@dataclass(frozen=True)
class Option:
    """A move, or a family of them with capitals for its numbers (`bid N`), which `question` asks for."""

    move: str
    note: str = ""
    question: str = ""

    def filled(self, answer: str) -> str:
        numbers = iter(answer.replace(",", " ").split())
        return " ".join([_BLANK.sub(lambda blank: next(numbers, blank[0]), self.move), *numbers])


class Menu:
    def __init__(self, game: str, options: Sequence[Option]) -> None:
        self._game = game
        self.options = list(options)

    def numbered(self, typed: str) -> Option | None:
        return {str(number): option for number, option in enumerate(self.options, 1)}.get(typed)

    def cell(self, option: Option) -> Text:
        number = Text(f"{self.options.index(option) + 1:>2})", NUMBER)
        move = phrased(self._game, option.move)
        return spaced([number, move, option.note and Text(f"({option.note})", QUIET)], " ")

    def in_columns(self, options: Sequence[Option]) -> RenderableType:
        """As few lines as the width allows, read downwards."""
        cells = [self.cell(option) for option in options]
        columns = [cells]
        for height in range(len(cells), 0, -1):
            split = [cells[top : top + height] for top in range(0, len(cells), height)]
            if sum(max(cell.cell_len for cell in column) + _GAP for column in split) - _GAP <= WIDTH:
                columns = split
        rows = [[column[row] for column in columns if row < len(column)] for row in range(len(columns[0]))]
        return grid(rows, _GAP)


def amounts(legal: Sequence[str], verb: str) -> list[int]:
    return [int(move.split()[1]) for move in legal if move.startswith(f"{verb} ")]


def any_amount(verb: str, allowed: Sequence[int], question: str) -> Option:
    if len(allowed) == 1:
        return Option(f"{verb} {allowed[0]}")
    return Option(f"{verb} N", words("span", least=allowed[0], most=allowed[-1]), question)
