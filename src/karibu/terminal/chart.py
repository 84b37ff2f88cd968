"""A chart of one seat's chances, in block characters."""

from collections.abc import Sequence

from rich.text import Text

from karibu.terminal.layout import QUIET, WARNING, percentage, words

_ROWS = 8
_BLOCKS = " ▁▂▃▄▅▆▇█"
_MARGIN = 6


def chart(chances: Sequence[float], marked: Sequence[int], width: int, style: str) -> list[Text]:
    """One chance for each turn's start, and one for the end. `marked` are turns, counted from 1."""
    room = width - _MARGIN - 1
    columns = min(room, room // len(chances) * len(chances) or room)
    # The last column is always the game's end.
    shown = [-(-(column + 1) * len(chances) // columns) - 1 for column in range(columns)]
    heights = [round(chances[place] * _ROWS * (len(_BLOCKS) - 1)) for place in shown]
    labels = {_ROWS - 1: percentage(1), _ROWS // 2 - 1: percentage(0.5)}
    lines = []
    for row in reversed(range(_ROWS)):
        floor = row * (len(_BLOCKS) - 1)
        bars = "".join(_BLOCKS[max(0, min(height - floor, len(_BLOCKS) - 1))] for height in heights)
        lines.append(Text.assemble((f"{labels.get(row, ''):>{_MARGIN - 1}} │", QUIET), (bars, style)))

    marks = {(turn - 1) * columns // len(chances) for turn in marked}
    axis = Text(f"{percentage(0):>{_MARGIN - 1}} └", QUIET)
    for column in range(columns):
        axis.append(*(("!", f"not dim {WARNING}") if column in marks else ("─",)))
    return [*lines, axis, Text(f"{words('review-axis'):<{_MARGIN}} {_turns(len(chances), columns)}", QUIET)]


def _turns(count: int, columns: int) -> str:
    numbers = ""
    for turn in (1, *range(5, count, 5)):
        column = (turn - 1) * columns // count
        if turn == 1 or len(numbers) + 2 <= column <= columns - len(str(turn)):
            numbers = numbers.ljust(column) + str(turn)
    return numbers
