"""What the companion offers to tap, and what each game must say for that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from karibu.coach.shapes import Reason
from karibu.engine.seatrecord.entries import Missing
from karibu.engine.state import Json
from karibu.games.registry import manifest_of


@dataclass(frozen=True)
class EntryChoice:
    """One tap. It enters the record's `lines`, or else opens the choices under `then`."""

    words: Reason
    lines: Sequence[str] = ()
    then: "Sequence[EntryChoice]" = ()
    card: str | None = None
    """The card that stands for it."""
    die: int | None = None
    picture: str | None = None
    """Any other picture, by its name in the page's art."""


@dataclass(frozen=True)
class Asked:
    """How to give a missing fact: with so many of the `options`, or with one of the `likely` answers."""

    options: Mapping[str, int]
    likely: Sequence[Sequence[str]] = field(default_factory=list)
    rest: str | None = None
    """What is meant for those that a typed answer leaves out."""


class Prompts:
    """A game's manifest names one of these as `cardboard`. Each `view` is that of the seat that follows."""

    game: str
    secret_moves: tuple[str, ...]
    """The moves that have `?` in them."""
    card_lists: tuple[str, ...] = ("hand", "discard")
    """The keys of a position, or of a player in it, that list cards."""
    sites: ClassVar[Mapping[str, str]] = {}
    """For a piece that players put in a column and a row, the position's key that lists them."""

    def label(self, move: str) -> Reason:
        """A move, or one of the `secret_moves`, in words."""
        raise NotImplementedError

    def choices(self, view: Json, options: Sequence[str]) -> list[EntryChoice]:
        """A rival's possible moves, in as few taps as may be."""
        raise NotImplementedError

    def assumed(self, view: Json, options: Sequence[str]) -> str | None:
        """The move that a rival nearly always makes here. It is entered unasked, and can be replaced."""
        raise NotImplementedError

    def asked(self, view: Json | None, missing: Missing) -> Asked:
        """There is no view before the set-up is complete."""
        return Asked(missing.options)

    def forget_stand_ins(self, position: Json, view: Json) -> None:
        """Leave in a position only the cards that the view knows of, and count the rest of each hand."""
        position["deck"] = []
        for player, seen in zip(position["players"], view["players"], strict=True):
            if "hand" not in seen:
                player.update(hand=[], hand_size=seen["hand_size"])

    def settle(self, position: Json) -> None:
        """Bring what follows from a position's other values in line, after one of them was changed."""

    def words(self, code: str, **values: Any) -> Reason:
        return {"code": f"page-{self.game}-follow-{code}", "values": values}


def prompts_of(game: str) -> Prompts:
    prompts: Prompts = manifest_of(game).load("cardboard")
    return prompts
