"""Livingstone's screens: the river, the explorers, the dice and a hand."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.terminal.board import Board, figures
from karibu.terminal.layout import GOLD, QUIET, SEAT_STYLES, grid, heading, spaced, warning, words
from karibu.terminal.menu import Menu, Option, amounts, any_amount
from karibu.text import say
from karibu.text.wording import event_text

GAME = "livingstone"
_DIE_VERBS = ("coins", "card", "mine", "tent")
_STONE_STYLES = {"clear": "cyan", "blue": "bright_blue", "red": "red", "white": "bold", "rubble": ""}
_TENTS_WITH_CARDS = {
    "tent D free": ("free", r"tent (\d) free"),
    "tent D row R": ("row", r"tent (\d) row (\d)"),
    "tent D row R free": ("row-free", r"tent (\d) row (\d) free"),
}
_FINAL_EVENTS = ("score-row", "score-gems", "score-cards", "open-chest", "score-favour", "out", "win")
_MOST_COLUMNS = 10
_RIVER_WIDTH = 40


class LivingstoneBoard(Board):
    def table(self, *, brief: bool = False) -> list[RenderableType]:
        view = self.view
        where = words("livingstone-river", column=view["boat"], columns=len(self.guide["tent_prices"]))
        stays = Text(words("livingstone-boat-stays"), "bold") if view["boat_stays"] else ""
        starter = Text(words("livingstone-starter", player=self.seats.names[view["starter"]]), QUIET)
        parts = [
            heading(spaced([where, stays or starter])),
            grid([(self._river(), self._pieces())]),
            *([] if brief else [""]),
            self._explorers(),
        ]
        if view["seat"] is not None and not view["over"]:
            parts += self._camp(view["players"][view["seat"]], brief)
        return parts

    def hand(self) -> list[RenderableType]:
        held = self._held()
        return [heading(words("hand")), self.described(held)] if held else []

    def menu(self) -> Menu:
        legal = self.view["legal_moves"]
        options = [Option("end")] if "end" in legal else []
        options += [
            self._die_option(move) for die in self._dice() for move in _die_moves(die) if move in legal
        ]
        for family, (kind, pattern) in _TENTS_WITH_CARDS.items():
            if found := [match.groups() for move in legal if (match := re.fullmatch(pattern, move))]:
                dice, rows = (" ".join(sorted({each[place] for each in found})) for place in (0, -1))
                ask = words("livingstone-ask-tent", kind=kind, dice=dice, rows=rows)
                options.append(Option(family, words("livingstone-note-tent-card", kind=kind), ask))
        options += [Option(move, self._note(move)) for move in legal if move.startswith(("play ", "sell "))]
        if gifts := amounts(legal, "donate"):
            options.append(any_amount("donate", gifts, words("livingstone-ask-gift", most=gifts[-1])))
        if "pass" in legal:
            options.append(Option("pass", words("livingstone-note-pass")))
        return Menu(GAME, options)

    def question(self, menu: Menu, *, brief: bool = False) -> list[RenderableType]:
        by_move = {option.move: option for option in menu.options}
        rows = []
        for die in self._dice():
            cells = [menu.cell(by_move.pop(move)) if move in by_move else "" for move in _die_moves(die)]
            if any(cells):
                rows.append(cells)
        act = Text(words("livingstone-act", acted=self.view["acted"]), "bold")
        parts: list[RenderableType] = [] if brief and rows else [act]
        if self.guide["last_round"]:
            parts.append(warning(words("livingstone-last-round", brief=brief)))
        if rows:
            parts += [grid(rows), Text(self._about_dice(), QUIET)]
        if by_move:
            parts.append(menu.in_columns(list(by_move.values())))
        return parts

    def last_chance(self, move: str) -> Option | None:
        gifts = amounts(self.view["legal_moves"], "donate")
        if gifts and self.guide["may_be_last_turn"] and rulebook_named(GAME).ends_turn(move):
            ask = words("livingstone-ask-last-gift", most=gifts[-1])
            return Option("donate N", words("livingstone-last-chance", coins=gifts[-1]), ask)
        return None

    def notices(self) -> list[str]:
        queen = say("livingstone-two-players", self.figures)
        if self.figures["queen_favour"]:
            two = [queen]
        else:
            two = [words("livingstone-two", why=queen)] * (len(self.seats.names) == 2)
        if not isinstance(self.view["rules"], str):
            return [*two, words("livingstone-own-values")]
        basic = self.view["rules"] == "basic"
        return [*two, words("livingstone-house-cards") if basic else say("livingstone-house-values")]

    def final_score(self, opening: Json, events: Sequence[Json]) -> list[RenderableType]:
        def points(code: str, among: Sequence[Json] = events) -> list[int]:
            return self._sums(among, code, "points")

        lines = {
            words("livingstone-sheet-start"): [player["score"] for player in opening["players"]],
            words("livingstone-sheet-tents"): points("score-tent"),
            words("livingstone-sheet-played"): points("score"),
        }
        for row in range(1, len(self.guide["row_bonuses"]) + 1):
            in_row = [event for event in events if event.get("row") == row]
            lines[words("livingstone-sheet-row", row=row)] = points("score-row", in_row)
        lines[words("livingstone-sheet-gems")] = points("score-gems")
        lines[words("livingstone-sheet-hand")] = points("score-cards")
        lines[words("livingstone-sheet-favour")] = points("score-favour")
        sheet, result = self._score_sheet(), self.view["result"]
        for label, line in lines.items():
            if any(line):
                sheet.add_row(label, *figures(line))
        sheet.add_row(words("livingstone-sheet-total"), *figures(result["scores"], "bold"))
        gifts = [player["donated"] for player in self.view["players"]]
        sheet.add_row(words("livingstone-sheet-gifts"), *figures(gifts, GOLD))
        names = self.seats.names
        out = [event_text(GAME, {"code": "out"}, names[seat]) for seat in result["eliminated"]]
        return [sheet, "", *(out or [words("livingstone-nobody-out", **self.figures)])]

    def victory(self, seat: int) -> str:
        points = self.view["result"]["scores"][seat]
        return event_text(GAME, {"code": "win", "points": points}, self.seats.names[seat])

    def is_news(self, event: Json) -> bool:
        return bool(event["code"] != "end")

    def is_in_final_score(self, event: Json) -> bool:
        return event["code"] in _FINAL_EVENTS

    def sentences(self, events: Iterable[Json], player: str) -> list[str]:
        sentences: list[str] = []
        for event in _with_sales_joined(events):
            sentence = event_text(GAME, event, player)
            # Gifts of unknown size are told once a paragraph.
            if not (event["code"] == "donate" and "coins" not in event and sentence in sentences):
                sentences.append(sentence)
        return sentences

    def _dice(self) -> list[int]:
        return sorted(set(self.view["dice"]))

    def _letter(self, seat: int) -> Text:
        return Text(self.seats.letters[seat], SEAT_STYLES[seat])

    def _river(self) -> RenderableType:
        prices, boat = self.guide["tent_prices"], self.view["boat"]
        width = len(str(max(prices)))
        in_sight = min(_MOST_COLUMNS, _RIVER_WIDTH // (width + 2))
        first = max(1, min(boat - in_sight // 2, len(prices) - in_sight + 1))
        columns = range(first, min(first + in_sight, len(prices) + 1))
        tents = {(tent["column"], tent["row"]): tent["seat"] for tent in self.view["tents"]}

        def strip(cells: list[Text]) -> Text:
            line = Text()
            for column, cell in zip(columns, cells, strict=True):
                edge = ("│", "blue") if column == boat else " "
                line += Text.assemble(edge, " " * (width - len(cell)), cell, edge)
            return line

        hull, wave = Text(f"\\{'_' * width}/", "bold"), Text("~" * (width + 2), "blue")
        water = spaced((hull if column == boat else wave for column in columns), "")
        rows: list[list[RenderableType]] = [["", water, Text(words("livingstone-label-bonus"), QUIET)]]
        for row, bonus in enumerate(self.guide["row_bonuses"], 1):
            owners = [tents.get((column, row)) for column in columns]
            cells = [Text("·", QUIET) if seat is None else self._letter(seat) for seat in owners]
            shares = self.guide["majorities"][row - 1]
            leaders = spaced((self._letter(seat) for seat, share in enumerate(shares) if share), "")
            label = Text(words("livingstone-label-row", row=row), QUIET)
            rows.append([label, strip(cells), spaced([f"{bonus:>2}", leaders], " ")])
        costs = strip([Text(str(prices[column - 1]), GOLD) for column in columns])
        return grid([*rows, [Text(words("livingstone-label-price"), QUIET), costs, ""]], gap=1)

    def _explorers(self) -> RenderableType:
        table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style=QUIET)
        table.add_column()
        for label in ("points", "money", "chest", "cards", "tents", "die"):
            table.add_column(words(f"livingstone-label-{label}"), justify="right", no_wrap=True)
        table.add_column(" " + words("livingstone-label-gems"))
        for seat, player in enumerate(self.view["players"]):
            chest = self.view["known"]["chests"][seat]
            least, most = player.get("donated", chest["least"]), player.get("donated", chest["most"])
            die = str(player["last_die"] or "")
            table.add_row(
                spaced([self._letter(seat), self.seats.label(seat)], " "),
                Text(str(player["score"]), "bold"),
                Text(str(player["money"]), GOLD),
                Text(str(least) if least == most else f"{least}\u2013{most}", GOLD),
                str(player["hand_size"]),
                str(self.guide["tents_left"][seat]),
                die if self.guide["in_round"][seat] else Text(words("livingstone-round-done"), QUIET),
                Text(" ") + _stones(player["gems"]),
            )
        return table

    def _pieces(self) -> RenderableType:
        view = self.view
        stones = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style=QUIET)
        stones.add_column()
        for label in ("bag", "aside", "worth"):
            stones.add_column(words(f"livingstone-label-{label}"), justify="right")
        for kind, style in _STONE_STYLES.items():
            counts = (view["bag"].get(kind, 0), view["aside"].get(kind, 0))
            worth = Text(str(self.guide["gem_prices"].get(kind, "")), GOLD)
            stones.add_row(Text(words(f"livingstone-label-{kind}"), style), *figures(counts), worth)
        dice = Text(" ".join(map(str, view["dice"])), "bold")
        piles = words("livingstone-piles", deck=view["deck_size"], discards=len(view["discard"]))
        return Group(spaced([Text(words("livingstone-label-dice"), QUIET), dice]), stones, piles)

    def _camp(self, player: Json, brief: bool) -> list[RenderableType]:
        money = words("livingstone-camp", coins=player["coins"], donated=player["donated"])
        title = spaced([self.seats.label(self.view["seat"]), Text(money, GOLD)])
        queen = Text(words("livingstone-queen", standing=self.guide["chest"], **self.figures), QUIET)
        if brief:
            line = spaced([title, self.counted(player["hand"])])
            return [line, queen] if self.guide["last_round"] else [line]
        return [heading(title), queen, self.described(player["hand"])]

    def _die_option(self, move: str) -> Option:
        verb, die = move.split()
        if verb == "mine":
            return Option(move, words("livingstone-note-mine", coins=self.guide["dice"][die]["mean_coins"]))
        if verb == "tent":
            return Option(move, words("livingstone-note-tent", points=self.guide["sites"][die]["points"]))
        return Option(move)

    def _about_dice(self) -> str:
        last = next(die for die, facts in self.guide["dice"].items() if facts["ends_round"])
        price = self.guide["tent_prices"][self.view["boat"] - 1]
        return words("livingstone-about-dice", die=last, price=price)

    def _note(self, move: str) -> str:
        verb, thing = move.split()
        gains = self.guide["card_gains"].get(thing, {"coins": 0, "points": 0})
        coins = self.guide["gem_prices"][thing] if verb == "sell" else gains["coins"]
        parts = [words("livingstone-note-coins", coins=coins)] if coins else []
        parts += [words("livingstone-note-tent", points=gains["points"])] if gains["points"] else []
        return ", ".join(parts)


def _die_moves(die: int) -> list[str]:
    return [f"{verb} {die}" for verb in _DIE_VERBS]


def _stones(stones: Json) -> Text:
    counted = (
        Text(words("livingstone-stones", kind=kind, count=stones[kind]), style)
        for kind, style in _STONE_STYLES.items()
        if kind in stones
    )
    return spaced(counted, ", ")


def _with_sales_joined(events: Iterable[Json]) -> list[Json]:
    """Gems are sold one at a time, but told together."""
    joined: list[Json] = []
    for event in events:
        if joined and event["code"] == joined[-1]["code"] == "sell":
            last = joined.pop()
            stones: Counter[str] = Counter(last["stones"]) + Counter(event["stones"])
            event = event | {"stones": stones, "coins": last["coins"] + event["coins"]}
        joined.append(event)
    return joined
