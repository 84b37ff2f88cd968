"""How a Livingstone rival's turn is entered: the die, what it was used for, and a dig's stones."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import comb, prod
from typing import ClassVar

from karibu.cardboard.prompts import Asked, EntryChoice, Prompts
from karibu.coach.shapes import Reason
from karibu.engine.chance import FACES
from karibu.engine.seatrecord.entries import UNSEEN, Missing
from karibu.engine.state import Json
from karibu.games.starting import full_rules

_DIE_PICTURES = {"coins": "coin", "card": "back", "mine": "mine", "tent": "tents/{seat}"}
_LIKELY_DIGS = 8


class LivingstonePrompts(Prompts):
    game = "livingstone"
    secret_moves = (f"donate {UNSEEN}",)
    card_lists = ("hand", "discard", "boxed")
    sites: ClassVar[Mapping[str, str]] = {"tent": "tents"}

    def label(self, move: str) -> Reason:
        verb, *rest = move.split()
        if verb == "tent":
            row = rest[2] if "row" in rest else rest[0]
            return self.words("tent", die=int(rest[0]), row=int(row), free="free" in rest)
        if verb in _DIE_PICTURES:
            return self.words("die-move", verb=verb, die=int(rest[0]))
        if verb == "donate":
            return self.words("gift") if rest == [UNSEEN] else self.words("own-gift", coins=int(rest[0]))
        if verb == "sell":
            return self.words("sell", stone=rest[0])
        return self.words("play", card=rest[0]) if rest else self.words("verb", verb=verb)

    def choices(self, view: Json, options: Sequence[str]) -> list[EntryChoice]:
        faces = sorted({int(move.split()[1]) for move in options if move.split()[0] in _DIE_PICTURES})
        found = [
            EntryChoice(self.words("die", die=die), then=self._uses(view, die, options), die=die)
            for die in faces
        ]
        found += [EntryChoice(self.label(move), [move]) for move in options if move in ("pass", "end")]
        if (gift := f"donate {UNSEEN}") in options:
            found.append(EntryChoice(self.words("gift"), [gift], picture="livingstone/chest"))
        found += [
            EntryChoice(self.label(move), [move], picture=f"livingstone/stones/{move.split()[1]}")
            for move in options
            if move.startswith("sell ")
        ]
        if plays := [move for move in options if move.startswith("play ")]:
            cards = [EntryChoice(self.label(move), [move], card=move.split()[1]) for move in plays]
            found.append(EntryChoice(self.words("verb", verb="play"), then=cards, picture="livingstone/back"))
        return found

    def assumed(self, view: Json, options: Sequence[str]) -> str | None:
        return "end" if "end" in options else None

    def asked(self, view: Json | None, missing: Missing) -> Asked:
        if missing.word == "roll":
            return Asked({str(face): missing.count for face in range(1, FACES + 1)})
        if missing.word != "stones" or view is None:
            return Asked(missing.options)
        bag = {stone: held - missing.given.count(stone) for stone, held in view["bag"].items()}
        options = {stone: held for stone, held in bag.items() if held}
        return Asked(options, _likeliest(bag, missing.count), "rubble")

    def settle(self, position: Json) -> None:
        for player, chest in zip(position["players"], position["known"]["chests"], strict=True):
            if isinstance(player["coins"], int) and isinstance(player["donated"], int):
                chest["least"] = min(chest["least"], player["donated"])
                most = min(chest["most"], player["coins"] + player["donated"])
                chest["most"] = max(most, player["donated"])

    def _uses(self, view: Json, die: int, options: Sequence[str]) -> list[EntryChoice]:
        found = [
            EntryChoice(
                self.words("verb", verb=verb),
                [f"{verb} {die}"],
                picture=f"livingstone/{picture.format(seat=view['to_move'])}",
            )
            for verb, picture in _DIE_PICTURES.items()
            if f"{verb} {die}" in options
        ]
        if with_cards := [move for move in options if move.startswith(f"tent {die} ")]:
            tents = [EntryChoice(self.label(move), [move]) for move in with_cards]
            found.append(
                EntryChoice(self.words("tent-by-card"), then=tents, picture="livingstone/cards/free-tent")
            )
        buried = view["discard"].count("collapse") if view["deck_size"] else 0
        if f"card {die}" in options and full_rules(view)["cards"]["collapse"] > buried:
            lines = [f"card {die}", "cards collapse"]
            found.append(EntryChoice(self.words("collapse"), lines, picture="livingstone/cards/collapse"))
        return found


def _likeliest(bag: Mapping[str, int], count: int) -> list[list[str]]:
    """The handfuls that a dig most often brings, those with the fewest gems first."""
    ways = {
        drawn: prod(map(comb, bag.values(), drawn))
        for drawn in product(*(range(min(held, count) + 1) for held in bag.values()))
        if sum(drawn) == count
    }
    likeliest = sorted(ways, key=ways.__getitem__, reverse=True)[:_LIKELY_DIGS]
    return [
        [stone for stone, copies in zip(bag, drawn, strict=True) for _ in range(copies)]
        for drawn in sorted(likeliest, reverse=True)
    ]


PROMPTS = LivingstonePrompts()
