"""Jambo's picture: two stands, and the market between them."""

import math
from collections import Counter

from karibu.drawing import palette
from karibu.drawing.palette import BARK, CREAM, GOLD, INK, LINE, MUTED, WHITE
from karibu.drawing.parts import (
    CARD_HEIGHT,
    CARD_WIDTH,
    MARGIN,
    badge,
    blank_table,
    card_row,
    named_card,
    own_hand,
    seat_panel,
)
from karibu.drawing.picture import Picture
from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.text import say
from karibu.text.wording import card_name

_FAR, _MARKET, _NEAR = 44, 168, 292
_ROW_HEIGHT = 114
_PANEL_WIDTH = 164
_MIDDLE, _MIDDLE_WIDTH = 184, 364
_RIGHT = 558
_AWNING_STRIPES = 14
_FAMILIES = {
    "person": palette.CLAY,
    "animal": palette.FOREST,
    "utility": palette.INDIGO,
    "stand": palette.WOOD,
}
_WARES = ("fruit", "hides", "salt", "silk", "tea", "trinkets")
_HALF_HIDE = [(0, -0.9), (0.3, -0.55), (0.85, -0.75), (0.5, 0), (0.85, 0.75), (0.25, 0.6), (0, 0.9)]
_LEAF = [(0, 0), (-0.36, -0.55), (-0.3, -1.05), (0, -1.5), (0.3, -1.05), (0.36, -0.55)]


def picture(view: Json) -> Picture:
    return _Table(view).picture


class _Table:
    def __init__(self, view: Json) -> None:
        self._view, self._guide = view, guide(view)
        self.picture = blank_table(view)
        near = 1 if view["seat"] is None else view["seat"]
        for seat, y in ((1 - near, _FAR), (near, _NEAR)):
            self._trader(seat, y)
            self._stands(seat, y)
            self._utilities(view["players"][seat], y + 9)
        self._piles()
        self._open_choice()
        self._supply()
        if view["seat"] is not None:
            own_hand(self.picture, view, MARGIN, self._card)

    def _trader(self, seat: int, y: float) -> None:
        picture, view, player = self.picture, self._view, self._view["players"][seat]
        seat_panel(picture, view, seat, y, _PANEL_WIDTH, _ROW_HEIGHT)
        x, room, goal = MARGIN + 18, _PANEL_WIDTH - 30, self._guide["goal_gold"]
        gold = say("terminal-jambo-gold", {"gold": player["gold"], "goal": goal})
        picture.label(x, y + 40, gold, 15, align="start", room=room)
        picture.box(x, y + 53, room, 8, LINE, radius=4)
        picture.box(x, y + 53, room * min(1, player["gold"] / goal), 8, palette.ORANGE, radius=4)
        picture.label(x, y + 76, say("terminal-cards", {"count": player["hand_size"]}), 13, MUTED, "start")
        if seat == view["active"] and not view["over"]:
            pitch = min(18, room / self._guide["actions"])
            for action in range(self._guide["actions"]):
                fill = palette.CLAY if action < view["actions"] else LINE
                picture.disc(x + pitch * (action + 0.4), y + 98, 0.4 * pitch, fill)

    def _stands(self, seat: int, y: float) -> None:
        picture, stripe = self.picture, _MIDDLE_WIDTH / _AWNING_STRIPES
        picture.box(_MIDDLE + 4, y + 8, _MIDDLE_WIDTH - 8, _ROW_HEIGHT - 8, BARK, radius=6)
        for place in range(_AWNING_STRIPES):
            fill = WHITE if place % 2 else palette.SEATS[seat]
            picture.box(_MIDDLE + place * stripe, y, stripe, 12, fill)
            picture.box(_MIDDLE + place * stripe, y, stripe, 24, fill, radius=11)
        wares = list(Counter(self._view["players"][seat]["wares"]).elements())
        spaces = self._guide["spaces"][seat]
        places, radius = _grid(spaces, _MIDDLE + 10, y + 28, _MIDDLE_WIDTH - 20, _ROW_HEIGHT - 32)
        for place, (across, down) in enumerate(places):
            picture.disc(across, down, radius, palette.SAND if place < len(wares) else palette.WOOD)
            if place < len(wares):
                _ware(picture, wares[place], across, down, 0.72 * radius)
            elif place == spaces - 1:
                picture.disc(across, down, radius / 2, GOLD, INK)
                picture.label(across, down, self._guide["sixth_space_fee"], 0.6 * radius, bold=True)

    def _utilities(self, player: Json, y: float) -> None:
        used: Counter[str] = Counter(player["used"])
        utilities = player["utilities"]
        for place in range(self._guide["places"]["utilities"]):
            x = _RIGHT + place * (CARD_WIDTH + 5)
            if place >= len(utilities):
                self.picture.box(x, y, CARD_WIDTH, CARD_HEIGHT, palette.PAGE, LINE, 7)
                continue
            card = utilities[place]
            fill = palette.STONE if used[card] > 0 else _FAMILIES["utility"]
            named_card(self.picture, x, y, card_name("jambo", card), fill)
            if used[card] > 0:
                self.picture.label(x + CARD_WIDTH / 2, y + 80, say("drawing-used"), 11, CREAM)
            used[card] -= 1

    def _piles(self) -> None:
        picture, discard, y = self.picture, self._view["discard"], _MARKET + 9
        self._card_back(MARGIN, y)
        badge(picture, MARGIN + CARD_WIDTH - 10, y + 2, self._view["deck_size"])
        x = MARGIN + CARD_WIDTH + 12
        if discard:
            self._card(x, y, discard[0])
        else:
            picture.box(x, y, CARD_WIDTH, CARD_HEIGHT, palette.PAGE, LINE, 7)
        badge(picture, x + CARD_WIDTH - 10, y + 2, len(discard))

    def _open_choice(self) -> None:
        """The card in play, and beside it the cards or the wares that are at stake."""
        picture, pending = self.picture, self._view["pending"] or {}
        picture.box(_MIDDLE, _MARKET, _MIDDLE_WIDTH, _ROW_HEIGHT, palette.TEAL, radius=8)
        x, y, end = _MIDDLE + 10.0, _MARKET + 9, _MIDDLE + _MIDDLE_WIDTH - 10
        if pending.get("card"):
            self._card(x, y, pending["card"])
            x += CARD_WIDTH + 14
        if pending.get("bid"):
            picture.disc(x - 22, y + 12, 15, GOLD, INK)
            picture.label(x - 22, y + 12, pending["bid"], 15, bold=True, room=26)
        if cards := pending.get("cards") or pending.get("pool"):
            card_row(picture, cards, x, y, end - x, self._card)
        elif pending.get("cards_size"):
            self._card_back(x, y)
            badge(picture, x + CARD_WIDTH - 10, y + 2, pending["cards_size"])
        elif wares := list(Counter(pending.get("wares", {})).elements()):
            places, radius = _grid(len(wares), x, y, end - x, CARD_HEIGHT)
            for ware, (across, down) in zip(wares, places, strict=True):
                picture.disc(across, down, radius, palette.SAND)
                _ware(picture, ware, across, down, 0.72 * radius)

    def _supply(self) -> None:
        for place, ware in enumerate(_WARES):
            x, y = _RIGHT + place % 3 * (CARD_WIDTH + 5), _MARKET + place // 3 * 59
            self.picture.box(x, y, CARD_WIDTH, 55, WHITE, radius=8)
            _ware(self.picture, ware, x + 22, y + 21, 14)
            self.picture.label(x + 55, y + 21, self._view["supply"].get(ware, 0), 17, bold=True)
            self.picture.label(x + CARD_WIDTH / 2, y + 45, say(f"jambo-piece-{ware}"), 11, MUTED, room=68)

    def _card(self, x: float, y: float, card: str) -> None:
        picture, family = self.picture, self._guide["families"][card]
        if family != "ware":
            named_card(picture, x, y, card_name("jambo", card), _FAMILIES[family])
            return
        picture.box(x, y, CARD_WIDTH, CARD_HEIGHT, CREAM, INK, 7)
        wares = self._guide["wares_of"][card]
        places, radius = _grid(len(wares), x + 4, y + 6, CARD_WIDTH - 8, CARD_HEIGHT - 32)
        for ware, (across, down) in zip(wares, places, strict=True):
            _ware(picture, ware, across, down, 0.9 * radius)
        half = CARD_WIDTH / 2 - 4
        for left, price, fill in ((x + 4, "buy", palette.BLUE), (x + 4 + half, "sell", palette.FOREST)):
            picture.box(left, y + CARD_HEIGHT - 24, half, 20, fill, radius=3)
            picture.label(
                left + half / 2,
                y + CARD_HEIGHT - 14,
                self._guide["prices"][card][price],
                13,
                CREAM,
                bold=True,
            )

    def _card_back(self, x: float, y: float) -> None:
        named_card(self.picture, x, y, "", palette.RED)
        middle = x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2
        self.picture.polygon(*middle, 28, [(0, -1.3), (1, 0), (0, 1.3), (-1, 0)], BARK, GOLD)
        self.picture.disc(*middle, 11, GOLD)


def _grid(
    count: int, x: float, y: float, width: float, height: float
) -> tuple[list[tuple[float, float]], float]:
    """Where so many discs lie in a box, in centred rows, and how large they can be."""

    def pitch_with(rows: int) -> float:
        return min(width / math.ceil(count / rows), height / rows, 58)

    rows = max(range(1, count + 1), key=pitch_with)
    columns, pitch = math.ceil(count / rows), pitch_with(rows)
    places = []
    for row, column in (divmod(place, columns) for place in range(count)):
        in_row = min(columns, count - row * columns)
        places.append(
            (
                x + width / 2 + pitch * (column - (in_row - 1) / 2),
                y + height / 2 + pitch * (row - (rows - 1) / 2),
            )
        )
    return places, 0.46 * pitch


def _ware(picture: Picture, ware: str, x: float, y: float, size: float) -> None:
    """Each has a shape of its own, as well as a colour."""
    match ware:
        case "fruit":
            picture.disc(x, y + 0.12 * size, 0.8 * size, palette.ORANGE, INK)
            picture.polygon(x, y, size, [(0, -0.55), (0.25, -1), (0.75, -1), (0.5, -0.55)], palette.LEAF)
        case "hides":
            left = [(-across, down) for across, down in reversed(_HALF_HIDE[1:-1])]
            picture.polygon(x, y, size, _HALF_HIDE + left, palette.TAN)
        case "salt":
            picture.polygon(x, y, size, [(-0.75, 0.1), (0, -0.85), (0.75, 0.1)], WHITE)
            picture.polygon(x, y, size, [(-0.95, 0.1), (0.95, 0.1), (0.5, 0.85), (-0.5, 0.85)], palette.BLUE)
        case "silk":
            cloth = [(-0.6, -0.4), (0.7, -0.4), (0.8, 0.85), (0.1, 0.6), (-0.5, 0.85)]
            picture.polygon(x, y, size, cloth, palette.ROSE)
            picture.box(x - 0.9 * size, y - 0.8 * size, 1.8 * size, 0.65 * size, palette.PLUM, INK, size)
        case "tea":
            for turn in (-0.75, 0.75, 0):
                cos, sin = math.cos(turn), math.sin(turn)
                leaf = [(across * cos - down * sin, across * sin + down * cos) for across, down in _LEAF]
                picture.polygon(x, y + 0.7 * size, size, leaf, palette.LEAF if turn else palette.LIME)
        case "trinkets":
            for bead in range(1, 8):
                angle = bead * math.tau / 8
                place = x + 0.65 * size * math.sin(angle), y + 0.65 * size * (math.cos(angle) - 0.2)
                picture.disc(*place, 0.25 * size, palette.TEAL)
            picture.polygon(x, y, size, [(0, 0.15), (0.38, 0.58), (0, 1), (-0.38, 0.58)], palette.RED)
