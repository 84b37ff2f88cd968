"""The shape of Livingstone's guide. The page's types are generated from it."""

from typing import Literal

from typing_extensions import TypedDict

from karibu.engine.errors import RefusedMove

Chest = Literal["out", "unsure", "ahead", "safe"]


class DieOdds(TypedDict):
    ends_round: bool
    stones: int
    mean_gems: float
    mean_coins: float
    gem_chance: float
    white_chance: float


class Site(TypedDict):
    """What a tent would score over the `times` that its column is scored, and add to the row's bonus."""

    points: int
    times: int
    bonus: int


class Pitch(TypedDict):
    """A legal move that pitches a tent, with its price and the cards that it `spends`."""

    move: str
    die: int
    row: int
    price: int
    spends: list[str]


class CardGain(TypedDict):
    coins: int
    points: int


class LivingstoneGuide(TypedDict):
    """`majorities` is by row, and then by seat.

    The seat's `chest` is `out` if it surely holds least so far, `ahead` if it surely does not, and else
    `unsure`. It is `safe` only if nothing that anyone can still do would put the seat out.
    Where the Queen gives a favour, the same four words say how the seat stands for that: `out` gets none as
    things stand, and `safe` is sure of all of it. `favours` is what each seat got, once the game is over.
    `figures` are the values that messages read.
    `may_be_last_turn` is for the seat to move: in the last round, no further turn is certain.
    """

    figures: dict[str, int]
    favours: list[int]
    tent_prices: list[int]
    row_bonuses: list[int]
    gem_prices: dict[str, int]
    tents_left: list[int]
    in_round: list[bool]
    majorities: list[list[int]]
    last_round: bool
    may_be_last_turn: bool
    dice: dict[str, DieOdds]
    refusals: dict[str, RefusedMove]
    gem_points: list[int]
    card_points: dict[str, int]
    collapse_chance: float
    sites: dict[str, Site]
    pitches: list[Pitch]
    card_gains: dict[str, CardGain]
    chest: Chest | None
    queen: str | None
    queen_with_purses: str | None
