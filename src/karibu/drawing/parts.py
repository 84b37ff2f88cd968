"""What every game's picture has: a bar on top, a panel for each seat, cards and a hand."""

import textwrap
from collections import Counter
from collections.abc import Callable

from karibu.drawing.caption import caption, seat_names
from karibu.drawing.palette import BARK, CREAM, GOLD, INK, LINE, MUTED, PAGE, SEATS, WHITE
from karibu.drawing.picture import Picture
from karibu.engine.state import Json
from karibu.text import say

# Multiples of 16, as video encoders like them.
WIDTH = 800
TABLE_HEIGHT = 416
HAND_HEIGHT = 112

MARGIN = 10
BAR_HEIGHT = 34
CARD_WIDTH = 74
CARD_HEIGHT = 96

DrawCard = Callable[[float, float, str], None]


def blank_table(view: Json) -> Picture:
    """A seat's has room for its hand below."""
    title = say(f"{view['game']}-title")
    height = TABLE_HEIGHT + (0 if view["seat"] is None else HAND_HEIGHT)
    picture = Picture(WIDTH, height, f"{title}. {caption(view)}")
    picture.box(0, 0, WIDTH, height, PAGE)
    picture.box(0, 0, WIDTH, BAR_HEIGHT, BARK)
    picture.label(MARGIN + 2, BAR_HEIGHT / 2, title, 17, CREAM, "start", bold=True)
    picture.label(WIDTH - MARGIN - 2, BAR_HEIGHT / 2, caption(view), 14, GOLD, "end", room=620)
    return picture


def seat_panel(picture: Picture, view: Json, seat: int, y: float, width: float, height: float) -> None:
    """At the left edge, with the seat's name in its first line. That of the seat to move is outlined."""
    picture.box(MARGIN, y, width, height, WHITE, INK if seat == view["to_move"] else LINE, 8)
    picture.box(MARGIN + 5, y + 7, 5, height - 14, SEATS[seat], radius=2.5)
    picture.label(MARGIN + 18, y + 16, seat_names(view)[seat], 15, align="start", bold=True)


def named_card(picture: Picture, x: float, y: float, name: str, fill: str) -> None:
    picture.box(x, y, CARD_WIDTH, CARD_HEIGHT, WHITE, INK, 7)
    picture.box(x + 4, y + 4, CARD_WIDTH - 8, CARD_HEIGHT - 8, fill, radius=4)
    lines = textwrap.wrap(name, 10, break_long_words=False)
    for place, line in enumerate(lines):
        middle = y + CARD_HEIGHT / 2 + 15 * (place - (len(lines) - 1) / 2)
        picture.label(x + CARD_WIDTH / 2, middle, line, 12, CREAM, bold=True, room=CARD_WIDTH - 12)


def badge(picture: Picture, x: float, y: float, text: object) -> None:
    picture.box(x - 14, y - 9, 28, 18, INK, radius=9)
    picture.label(x, y, text, 12, CREAM, bold=True, room=24)


def card_row(picture: Picture, cards: list[str], x: float, y: float, room: float, draw: DrawCard) -> None:
    """Copies are stacked. Cards overlap if they must, and the first is on top."""
    counts = Counter(cards)
    pitch = min(CARD_WIDTH + 5, (room - CARD_WIDTH) / max(1, len(counts) - 1))
    for place, (card, copies) in reversed(list(enumerate(counts.items()))):
        draw(x + place * pitch, y, card)
        if copies > 1:
            badge(picture, x + place * pitch + CARD_WIDTH - 14, y + 6, copies)


def own_hand(picture: Picture, view: Json, x: float, draw: DrawCard) -> None:
    picture.box(0, TABLE_HEIGHT, WIDTH, HAND_HEIGHT, LINE)
    hand = view["players"][view["seat"]]["hand"]
    card_row(picture, hand, x, TABLE_HEIGHT + 8, WIDTH - MARGIN - x, draw)
    if not hand:
        picture.label(
            x, TABLE_HEIGHT + HAND_HEIGHT / 2, say("terminal-cards", {"count": 0}), 13, MUTED, "start"
        )
