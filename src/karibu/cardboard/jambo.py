"""How a Jambo rival's moves are entered: a verb and then a card, or one tap for an answer."""

from collections import Counter
from collections.abc import Sequence

from karibu.cardboard.prompts import EntryChoice, Prompts
from karibu.coach.shapes import Reason
from karibu.engine.seatrecord.entries import UNSEEN
from karibu.engine.state import Json
from karibu.games.jambo.cards import WARE_NAMES


class JamboPrompts(Prompts):
    game = "jambo"
    secret_moves = (f"take {UNSEEN}",)
    card_lists = ("hand", "discard", "utilities", "used")

    def label(self, move: str) -> Reason:
        verb, _, thing = move.partition(" ")
        if thing == UNSEEN:
            return self.words("take-unseen")
        if verb == "choose":
            return self.words("choose", option=thing)
        if verb == "bid":
            return self.words("bid", gold=int(thing))
        if thing in WARE_NAMES:
            return self.words("ware", verb=verb, ware=thing)
        return self.words("card", verb=verb, card=thing) if thing else self.words("verb", verb=verb)

    def choices(self, view: Json, options: Sequence[str]) -> list[EntryChoice]:
        if view["pending"]:
            return self._answers(view["pending"], options)
        drawing = [
            EntryChoice(self.words(f"draw-{answer}"), ["draw", answer], picture="jambo/back")
            for answer in ("keep", "discard")
            if "draw" in options
        ]
        from_hand = [
            EntryChoice(self.words("verb", verb=verb), then=cards)
            for verb in ("buy", "sell", "play")
            if (cards := [self._card(move) for move in options if move.startswith(f"{verb} ")])
        ]
        rest = [self._plain(move) for move in options if move.startswith("use ") or move == "end"]
        return [*drawing, *from_hand, *rest]

    def assumed(self, view: Json, options: Sequence[str]) -> str | None:
        return "pass" if (view["pending"] or {}).get("step") == "rain-maker" else None

    def forget_stand_ins(self, position: Json, view: Json) -> None:
        super().forget_stand_ins(position, view)
        known, rival = position["known"], 1 - view["seat"]
        position["players"][rival]["hand"] = known["hands"][rival]
        position["deck"], known["deck"][rival] = view["known"]["deck"], []

    def settle(self, position: Json) -> None:
        known = position["known"]
        for seat, player in enumerate(position["players"]):
            if "hand_size" in player:
                known["hands"][seat] = player["hand"]
            for key in ("hands", "public"):
                known[key][seat] = list((Counter(known[key][seat]) & Counter(player["hand"])).elements())

    def _answers(self, pending: Json, options: Sequence[str]) -> list[EntryChoice]:
        if pending["step"] == "bid":
            bids = [move for move in options if move != "pass"]
            amounts = [EntryChoice(self.label(bid), [bid]) for bid in bids]
            return [self._plain("pass"), *amounts]
        if pending["step"] in ("guard", "rain-maker", "use"):
            return [self._plain(move) for move in reversed(options)]
        if pending["card"] == "cheetah":
            return [EntryChoice(self.words("cheetah", option=move.split()[1]), [move]) for move in options]
        return [
            self._card(move) if "card" in self.label(move)["values"] else self._plain(move)
            for move in options
        ]

    def _card(self, move: str) -> EntryChoice:
        return EntryChoice(self.label(move), [move], card=move.partition(" ")[2])

    def _plain(self, move: str) -> EntryChoice:
        thing = move.partition(" ")[2]
        if thing in WARE_NAMES:
            return EntryChoice(self.label(move), [move], picture=f"jambo/wares/{thing}")
        is_card = move.startswith(("use ", "play "))
        return EntryChoice(self.label(move), [move], picture=f"jambo/cards/{thing}" if is_card else None)


PROMPTS = JamboPrompts()
