"""Livingstone's picture: the explorers, the river with its tents, the dice and the mine."""

from functools import partial

from karibu.drawing import palette
from karibu.drawing.palette import CREAM, GOLD, INK, MUTED, SEATS, WHITE
from karibu.drawing.parts import MARGIN, TABLE_HEIGHT, blank_table, named_card, own_hand, seat_panel
from karibu.drawing.picture import Picture
from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.text import say
from karibu.text.wording import card_name

_TOP, _PANEL_WIDTH, _PANEL_PITCH = 44, 226, 73
_LEFT, _WIDTH = 246, 544
_FIRST_COLUMN, _COLUMNS_WIDTH, _ROW_HEIGHT = 284, 424, 32
_BANK = _TOP + 6 * _ROW_HEIGHT
_RIVER_HEIGHT = 62
_TRAY, _TRAY_WIDTH, _TRAY_HEIGHT = 308, 240, 98
_ROWS = ("#9cbd68", "#aec473", "#c0ca7f", "#d1d08b", "#e1d498", "#efd8a6")
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(across, down) for across in (-1, 1) for down in (-1, 0, 1)],
}
_STONES: dict[str, tuple[str, list[tuple[float, float]]]] = {
    "clear": (palette.MIST, [(-0.5, -0.7), (0.5, -0.7), (1, -0.2), (0, 0.9), (-1, -0.2)]),
    "blue": (palette.BLUE, [(0, -1), (0.7, -0.55), (0.7, 0.55), (0, 1), (-0.7, 0.55), (-0.7, -0.55)]),
    "red": (palette.RED, [(0, -0.9), (1, 0.8), (-1, 0.8)]),
    "rubble": (palette.STONE, [(-0.9, 0.3), (-0.5, -0.6), (0.3, -0.8), (0.95, 0), (0.6, 0.75), (-0.4, 0.8)]),
}


def picture(view: Json) -> Picture:
    return _Table(view).picture


class _Table:
    def __init__(self, view: Json) -> None:
        self._view, self._guide = view, guide(view)
        self.picture = blank_table(view)
        self._pitch = _COLUMNS_WIDTH / len(self._guide["tent_prices"])
        for seat in range(len(view["players"])):
            self._explorer(seat, _TOP + seat * _PANEL_PITCH)
        self._rows()
        self._river()
        self._dice()
        self._mine()
        if view["seat"] is not None:
            self._camp(view["players"][view["seat"]])

    def _explorer(self, seat: int, y: float) -> None:
        picture, player = self.picture, self._view["players"][seat]
        seat_panel(picture, self._view, seat, y, _PANEL_WIDTH, _PANEL_PITCH - 4)
        x, end = MARGIN + 18, MARGIN + _PANEL_WIDTH - 10
        points = say("drawing-points", {"count": player["score"]})
        picture.label(end, y + 16, points, 15, align="end", bold=True, room=100)
        chest = self._view["known"]["chests"][seat]
        least, most = player.get("donated", chest["least"]), player.get("donated", chest["most"])
        given = str(least) if least == most else f"{least}-{most}"
        money = say("drawing-money", {"money": player["money"], "chest": given})
        picture.label(x, y + 36, money, 12, MUTED, "start", room=end - x)
        _tent(picture, seat, x + 8, y + 55, 8)
        picture.label(x + 20, y + 55, self._guide["tents_left"][seat], 12, align="start")
        picture.box(x + 41, y + 47, 11, 16, palette.INDIGO, INK, 2)
        picture.label(x + 56, y + 55, player["hand_size"], 12, align="start")
        for place, (kind, count) in enumerate(player["gems"].items()):
            _stone(picture, kind, x + 84 + 32 * place, y + 55, 7)
            picture.label(x + 94 + 32 * place, y + 55, count, 12, align="start")
        if player["last_die"]:
            _die(picture, player["last_die"], end - 7, y + 55, 18)

    def _rows(self) -> None:
        picture, end = self.picture, _FIRST_COLUMN + _COLUMNS_WIDTH
        for row, fill in enumerate(_ROWS, 1):
            picture.box(_LEFT, _BANK - row * _ROW_HEIGHT, _WIDTH, _ROW_HEIGHT + 1, fill)
        picture.box(_LEFT, _BANK, _WIDTH, _RIVER_HEIGHT, palette.WATER)
        boat = self._column(self._view["boat"]) - self._pitch / 2
        picture.box(boat, _TOP, self._pitch, _BANK - _TOP, CREAM)
        picture.box(boat, _BANK, self._pitch, _RIVER_HEIGHT, palette.MIST)
        for row, bonus in enumerate(self._guide["row_bonuses"], 1):
            y = _row(row)
            _die(picture, row, _LEFT + 19, y, 22)
            for column in range(1, len(self._guide["tent_prices"]) + 1):
                picture.disc(self._column(column), y, 2, palette.WOOD)
            picture.box(end + 4, y - 11, 30, 22, palette.TEAL, radius=4)
            picture.label(end + 19, y, bonus, 13, CREAM, bold=True)
            leaders = [seat for seat, share in enumerate(self._guide["majorities"][row - 1]) if share]
            for place, seat in enumerate(leaders):
                _tent(picture, seat, end + 45 + place * min(16, 36 / len(leaders)), y, 7)
        for tent in self._view["tents"]:
            x, y, size = self._column(tent["column"]), _row(tent["row"]), min(14, self._pitch / 2)
            _tent(picture, tent["seat"], x, y, size)
            picture.label(
                x, y + 0.35 * size, tent["seat"], 0.9 * size, INK if tent["seat"] == 2 else WHITE, bold=True
            )

    def _river(self) -> None:
        picture, radius = self.picture, min(11, self._pitch / 2)
        for column, price in enumerate(self._guide["tent_prices"], 1):
            x = self._column(column)
            picture.disc(x, _BANK + 15, radius, palette.SAND if column < self._view["boat"] else GOLD, INK)
            picture.label(x, _BANK + 15, price, 1.15 * radius, bold=True, room=1.7 * radius)
        picture.label(_LEFT + 20, _BANK + 15, say("terminal-livingstone-label-price"), 11, room=36)
        picture.label(_LEFT + _WIDTH - 44, _BANK + 15, say("terminal-livingstone-label-bonus"), 11)
        x, y = self._column(self._view["boat"]), _BANK + 47
        picture.box(x + 1, y - 17, 6, 10, INK)
        picture.box(x - 10, y - 9, 20, 10, WHITE, INK)
        picture.polygon(x, y, 18, [(-1, 0), (1, 0), (0.65, 0.55), (-0.8, 0.55)], palette.CLAY)
        if self._view["boat_stays"]:
            is_left = x < _LEFT + _WIDTH / 2
            stays = say("terminal-livingstone-boat-stays")
            picture.label(
                x + (28 if is_left else -28), y, stays, 12, align="start" if is_left else "end", room=230
            )

    def _dice(self) -> None:
        self.picture.box(_LEFT, _TRAY, _TRAY_WIDTH, _TRAY_HEIGHT, palette.FOREST, palette.WOOD, 8)
        for place, die in enumerate(self._view["dice"]):
            _die(self.picture, die, _LEFT + 30 + place % 5 * 45, _TRAY + 27 + place // 5 * 44, 36)

    def _mine(self) -> None:
        picture, view, x = self.picture, self._view, _LEFT + _TRAY_WIDTH + 10
        picture.box(x, _TRAY, _LEFT + _WIDTH - x, _TRAY_HEIGHT, WHITE, radius=8)
        for line, heap in enumerate(("bag", "aside")):
            y = _TRAY + 40 + 19 * line
            picture.label(x + 12, y, say(f"terminal-livingstone-label-{heap}"), 12, MUTED, "start", room=60)
            for place, kind in enumerate((*_STONES, "white")):
                picture.label(x + 96 + 43 * place, y, view[heap].get(kind, 0), 13, bold=heap == "bag")
        for place, kind in enumerate((*_STONES, "white")):
            _stone(picture, kind, x + 96 + 43 * place, _TRAY + 18, 10)
        piles = say(
            "terminal-livingstone-piles", {"deck": view["deck_size"], "discards": len(view["discard"])}
        )
        picture.label(x + 12, _TRAY + 83, piles, 12, MUTED, "start")

    def _camp(self, player: Json) -> None:
        own_hand(self.picture, self._view, _LEFT, partial(_card, self.picture))
        for line, part in enumerate(("coins", "donated")):
            words = say(f"drawing-{part}", {"count": player[part]})
            self.picture.label(MARGIN + 18, TABLE_HEIGHT + 44 + 24 * line, words, 15, align="start", room=200)

    def _column(self, column: int) -> float:
        return _FIRST_COLUMN + self._pitch * (column - 0.5)


def _row(row: int) -> float:
    return _BANK - _ROW_HEIGHT * (row - 0.5)


def _card(picture: Picture, x: float, y: float, card: str) -> None:
    named_card(picture, x, y, card_name("livingstone", card), palette.INDIGO)


def _tent(picture: Picture, seat: int, x: float, y: float, size: float) -> None:
    picture.polygon(x, y, size, [(0, -0.95), (1.05, 0.9), (-1.05, 0.9)], SEATS[seat])


def _die(picture: Picture, face: int, x: float, y: float, size: float) -> None:
    picture.box(x - size / 2, y - size / 2, size, size, WHITE, INK, size / 5)
    for across, down in _PIPS[face]:
        picture.disc(x + across * size / 4, y + down * size / 4, size / 11, INK)


def _stone(picture: Picture, kind: str, x: float, y: float, size: float) -> None:
    if kind in _STONES:
        fill, corners = _STONES[kind]
        picture.polygon(x, y, size, corners, fill)
    else:
        picture.disc(x, y, 0.85 * size, WHITE, INK)
