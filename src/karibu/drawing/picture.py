"""A picture as a list of flat shapes, which can become SVG or pixels."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from karibu.drawing.palette import INK

Align = Literal["start", "middle", "end"]

LINE_WIDTH = 1.5
# A letter's width over its size. No font is measured, since a notebook's is not known.
_LETTER_WIDTH = 0.56


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: str | None
    radius: float


class Polygon(NamedTuple):
    points: list[tuple[float, float]]
    fill: str
    outline: str | None


class Label(NamedTuple):
    """`y` is its baseline."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    align: Align
    bold: bool


Shape = Box | Polygon | Label


@dataclass
class Picture:
    """Later shapes cover earlier ones. `title` says what it shows, for those who cannot see it."""

    width: int
    height: int
    title: str
    shapes: list[Shape] = field(default_factory=list)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        outline: str | None = None,
        radius: float = 0,
    ) -> None:
        if width > 0 and height > 0:
            self.shapes.append(Box(x, y, width, height, fill, outline, min(radius, width / 2, height / 2)))

    def disc(self, x: float, y: float, radius: float, fill: str, outline: str | None = None) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, fill, outline, radius)

    def polygon(
        self,
        x: float,
        y: float,
        scale: float,
        corners: Iterable[tuple[float, float]],
        fill: str,
        outline: str | None = INK,
    ) -> None:
        """The corners are counted from (x, y), in units of `scale`."""
        points = [(x + scale * across, y + scale * down) for across, down in corners]
        self.shapes.append(Polygon(points, fill, outline))

    def label(
        self,
        x: float,
        y: float,
        text: object,
        size: float = 13,
        fill: str = INK,
        align: Align = "middle",
        *,
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """`y` is the middle of the line. Text that would be wider than `room` is made smaller."""
        if words := str(text):
            size = min(size, room / (_LETTER_WIDTH * len(words))) if room else size
            self.shapes.append(Label(x, y + 0.35 * size, words, size, fill, align, bold))
