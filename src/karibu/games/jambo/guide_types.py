"""The shape of Jambo's guide. The page's types are generated from it."""

from typing import Literal

from typing_extensions import TypedDict

from karibu.engine.errors import RefusedMove

Family = Literal["ware", "stand", "person", "animal", "utility"]
Zone = Literal["hand", "stand", "utilities", "supply", "discard", "middle"]


class Prices(TypedDict):
    buy: int
    sell: int


class Lot(Prices):
    """A ware card in hand, at the prices that would be paid now."""

    fee: int
    held: dict[str, int]
    buyable: bool
    sellable: bool


class Places(TypedDict):
    large: int
    small: int
    utilities: int


class Batch(TypedDict):
    """One way to settle a choice: `count` pieces, which gain or cost `gold`, and whether `done` follows."""

    count: int
    gold: int
    done: bool


class Picking(TypedDict):
    """An open choice among pieces. A move is `verb` and a piece's name.

    `seat` owns the zone, if anyone does. `whole_kind` says that a pick takes all wares of its kind.
    `among` lists the cards on offer when the zone is the discard pile.
    """

    verb: str
    zone: Zone
    seat: int | None
    whole_kind: bool
    among: list[str]


class JamboGuide(TypedDict):
    """`unstored` counts, by move, the wares that it would pay for and have no room for.

    `figures` are the amounts on the cards, which their texts read.
    """

    figures: dict[str, int]
    goal_gold: int
    actions: int
    spaces: list[int]
    places: Places
    sixth_space_fee: int
    stand_price: int
    end_bonus: int
    end_closes: bool
    last_turn: bool
    prompt: str | None
    picking: Picking | None
    families: dict[str, Family]
    reactions: list[str]
    auctions: list[str]
    wares_of: dict[str, list[str]]
    prices: dict[str, Prices]
    lots: dict[str, Lot]
    refusals: dict[str, RefusedMove]
    ends_drawing: list[str]
    batches: list[Batch]
    unstored: dict[str, int]
