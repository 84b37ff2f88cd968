"""Jambo's screens: two stands, the market between them, and a hand."""

from collections import Counter
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.state import Json
from karibu.terminal.board import Board, figures
from karibu.terminal.layout import GOLD, QUIET, grid, heading, spaced, warning, words
from karibu.terminal.menu import Menu, Option, amounts, any_amount
from karibu.text import say
from karibu.text.wording import event_text

GAME = "jambo"
_WARE_STYLES = {
    "fruit": "red",
    "hides": "yellow",
    "salt": "cyan",
    "silk": "magenta",
    "tea": "green",
    "trinkets": "bright_blue",
}
_GOLD_BAR = 12
_LABELS = ("stands", "utilities", "known", "actions", "supply", "piles", "next")
_VERB_ORDER = ("draw", "keep", "sell", "buy", "play", "use")


class JamboBoard(Board):
    def table(self, *, brief: bool = False) -> list[RenderableType]:
        near = self.view["seat"] if self.view["seat"] is not None else 1
        parts = [*self._trader(1 - near, brief), *self._market(), *self._trader(near, brief)]
        if brief and self._held():
            return [*parts, heading(words("hand-in-brief")), self.counted(self._held())]
        return [*parts, *self.hand()]

    def hand(self) -> list[RenderableType]:
        return [heading(words("hand")), self._hand(self._held())] if self._held() else []

    def open_choice(self) -> list[RenderableType]:
        pending = self.view["pending"]
        if not pending:
            return []
        if self.view["legal_moves"]:
            return [Text(say(self.guide["prompt"], self.figures | pending), "bold"), *self._at_stake(pending)]
        in_play = [say("drawing-jambo-in-play", {"card": pending["card"]})] if pending["card"] else []
        bid = [say("drawing-jambo-bid", {"bid": pending["bid"]})] if pending.get("bid") else []
        return [*in_play, *bid, *self._at_stake(pending)]

    def menu(self) -> Menu:
        legal = self.view["legal_moves"]
        moves = sorted((move for move in legal if not move.startswith("bid ")), key=_place_in_menu)
        options = [Option(move, self._note(move)) for move in moves]
        if bids := amounts(legal, "bid"):
            options.append(any_amount("bid", bids, words("jambo-ask-bid", least=bids[0], most=bids[-1])))
        return Menu(GAME, options)

    def question(self, menu: Menu, *, brief: bool = False) -> list[RenderableType]:
        parts = self.open_choice()
        if not parts:
            drawing = "draw" in self.view["legal_moves"] and bool(self.guide["ends_drawing"])
            parts.append(Text(words("jambo-act", actions=self.view["actions"], drawing=drawing), "bold"))
        return [*parts, *map(warning, self._warnings()), menu.in_columns(menu.options)]

    def final_score(self, opening: Json, events: Sequence[Json]) -> list[RenderableType]:
        def spent(*sources: tuple[str, str]) -> list[int]:
            return [-sum(each) for each in zip(*(self._sums(events, *one) for one in sources), strict=True)]

        lines = {
            "start": [player["gold"] for player in opening["players"]],
            "sales": self._sums(events, "sell", "price"),
            "purchases": spent(("buy", "price")),
            "fees": spent(("buy", "fee"), ("store", "fee")),
            "stands": spent(("build", "price")),
            "auctions": spent(("win-auction", "gold")),
            "bonuses": self._sums(events, "end", "bonus"),
        }
        result = self.view["result"]
        lines["cards"] = [
            gold - sum(line[seat] for line in lines.values()) for seat, gold in enumerate(result["scores"])
        ]
        sheet = self._score_sheet()
        for name, line in lines.items():
            if any(line):
                sheet.add_row(words(f"jambo-sheet-{name}"), *figures(line))
        sheet.add_row(words("jambo-sheet-total"), *figures(result["scores"], "bold"))
        winner, closer, names = result["winners"][0], self.view["closer"], self.seats.names
        why = words("jambo-verdict", closer=names[closer], rival=names[1 - closer], held=winner == closer)
        return [sheet, "", why]

    def victory(self, seat: int) -> str:
        gold = self.view["result"]["scores"][seat]
        return event_text(GAME, {"code": "win", "gold": gold}, self.seats.names[seat])

    def is_news(self, event: Json) -> bool:
        return not (event["code"] == "allow" or (event["code"] == "end" and not event.get("bonus")))

    def is_in_final_score(self, event: Json) -> bool:
        return bool(event["code"] == "win")

    def card_name(self, card: str) -> Text:
        name = super().card_name(card)
        if "+" not in card:
            return name
        wares = zip(name.plain.split("+"), card.split("+"), strict=True)
        return spaced((Text(word, _WARE_STYLES[ware]) for word, ware in wares), "+")

    def card_effect(self, card: str) -> str:
        if card in self.guide["prices"]:
            return words("jambo-prices", **self.guide["prices"][card])
        effect = super().card_effect(card)
        return words("jambo-utility", effect=effect) if self.guide["families"][card] == "utility" else effect

    def _trader(self, seat: int, brief: bool) -> list[RenderableType]:
        player, goal = self.view["players"][seat], self.guide["goal_gold"]
        filled = min(_GOLD_BAR, _GOLD_BAR * player["gold"] // max(goal, 1))
        title: list[str | Text] = [
            self.seats.label(seat),
            Text(words("jambo-gold", gold=player["gold"], goal=goal), f"bold {GOLD}"),
            Text.assemble(("■" * filled, GOLD), ("·" * (_GOLD_BAR - filled), QUIET)),
            words("cards", count=player["hand_size"]),
        ]
        rows: list[tuple[str, RenderableType]] = [("stands", self._stands(seat))]
        if player["utilities"]:
            rows.append(("utilities", self._utilities(player, brief)))
        if seat != self.view["seat"] and (known := self.view["known"]["hands"][seat]):
            rows.append(("known", self.named(known)))
        if seat == self.view["active"] and not self.view["over"]:
            rows.append(("actions", self._actions()))
        return [heading(spaced(title)), _labelled(rows)]

    def _actions(self) -> Text:
        left, wise_men = self.view["actions"], self.view["wise_men"]
        markers = spaced(["●"] * left + ["○"] * (self.guide["actions"] - left), " ")
        return spaced([markers, self.card_title("wise-man", wise_men) if wise_men else ""])

    def _stands(self, seat: int) -> Text:
        spaces = _crates(self.view["players"][seat]["wares"])
        if free := self.guide["spaces"][seat] - len(spaces):
            fee = words("jambo-sixth-space", fee=self.guide["sixth_space_fee"])
            spaces += [Text("[·]", QUIET)] * (free - 1) + [Text(f"[{fee}]", QUIET)]
        return spaced(spaces, " ")

    def _utilities(self, player: Json, brief: bool) -> RenderableType:
        used: Counter[str] = Counter(player["used"])
        rows, names = [], []
        for card in player["utilities"]:
            title, is_used = self.card_title(card), used[card] > 0
            used[card] -= 1
            rows.append(
                (
                    title,
                    Text(words("jambo-used"), QUIET)
                    if is_used
                    else say(f"jambo-effect-{card}", self.figures),
                )
            )
            names.append(Text(words("jambo-used-in-brief", name=title.plain), QUIET) if is_used else title)
        return spaced(names, ", ") if brief else grid(rows)

    def _market(self) -> list[RenderableType]:
        view = self.view
        supply = [spaced([_ware(ware), str(view["supply"].get(ware, 0))], " ") for ware in _WARE_STYLES]
        rows: list[tuple[str, RenderableType]] = [("supply", spaced(supply, "   "))]
        piles = words("jambo-piles", deck=view["deck_size"], discards=len(view["discard"]))
        top = words("top-discard", name=self.card_title(view["discard"][0]).plain) if view["discard"] else ""
        rows.append(("piles", spaced([piles, top], " ")))
        if view["known"]["deck"]:
            rows.append(("next", self.named(view["known"]["deck"])))
        return [heading(words("jambo-market")), _labelled(rows)]

    def _hand(self, hand: list[str]) -> RenderableType:
        lots, rows = self.guide["lots"], []

        def usefulness(card: str) -> int:
            return (
                3 if card not in lots else 0 if lots[card]["sellable"] else 1 if lots[card]["buyable"] else 2
            )

        for card, copies in Counter(sorted(hand, key=usefulness)).items():
            text = self.card_effect(card)
            if lot := lots.get(card):
                holding = "all" if lot["sellable"] else "some" if lot["held"] else "none"
                held = [say(f"jambo-pieces-{ware}", {"count": count}) for ware, count in lot["held"].items()]
                text = words("jambo-lot", buy=lot["buy"], sell=lot["sell"], holding=holding, held=held)
            rows.append((self.card_title(card, copies), text))
        return grid(rows)

    def _at_stake(self, pending: Json) -> list[RenderableType]:
        """The cards and wares that the open choice is about."""
        shown = pending.get("cards") or pending.get("pool") or []
        if pending["step"] == "take-card" and not shown:
            shown = [move.removeprefix("take ") for move in self.view["legal_moves"]]
        elif pending["step"] == "guard":
            shown = [pending["card"]]
        elif pending["step"] == "use":
            shown = [pending["borrowed"]]
        parts = [self.described(shown)] if shown else []
        if "wares" in pending:
            parts.append(spaced(_crates(pending["wares"]), " "))
        return parts

    def _note(self, move: str) -> str:
        verb, _, thing = move.partition(" ")
        if verb in ("buy", "sell"):
            lot = self.guide["lots"][thing]
            return words(f"jambo-note-{verb}", price=lot[verb], fee=lot["fee"])
        if move == "play small-stand":
            return words("jambo-note-buy", price=self.guide["stand_price"], fee=0)
        if move == "end" and self.guide["end_bonus"]:
            return words("jambo-note-end", bonus=self.guide["end_bonus"])
        return ""

    def _warnings(self) -> list[str]:
        if self.view["pending"]:
            return []
        if self.guide["last_turn"]:
            closer = self.view["closer"]
            gold = self.view["players"][closer]["gold"]
            return [words("jambo-last-turn", closer=self.seats.names[closer], gold=gold)]
        return [words("jambo-end-closes")] if self.guide["end_closes"] else []


def _ware(ware: str) -> Text:
    return Text(say(f"jambo-piece-{ware}"), _WARE_STYLES[ware])


def _crates(wares: dict[str, int]) -> list[Text]:
    return [Text.assemble("[", _ware(ware), "]") for ware in Counter(wares).elements()]


def _labelled(rows: list[tuple[str, RenderableType]]) -> RenderableType:
    widest = max(len(words(f"jambo-label-{label}")) for label in _LABELS)
    return grid((Text(words(f"jambo-label-{label}").ljust(widest), QUIET), body) for label, body in rows)


def _place_in_menu(move: str) -> int:
    verb = move.split()[0]
    return _VERB_ORDER.index(verb) if verb in _VERB_ORDER else len(_VERB_ORDER)
