"""What both games' facts are made of."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from karibu.engine.state import Json
from karibu.games.starting import from_view

# The end of a message's id, and its values.
Fact: TypeAlias = tuple[str, Json]
Facts: TypeAlias = Iterator[Fact]


def percent(share: float) -> int:
    """Only what is certain is 0 or 100."""
    return min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)


def unseen_cards(view: Json) -> Counter[str]:
    """The deck and the rivals' hands together, which are the same however they are dealt."""
    position = from_view(view, seed=0).position()
    hands = [player["hand"] for seat, player in enumerate(position["players"]) if seat != view["seat"]]
    return Counter(card for pile in [position["deck"], *hands] for card in pile)
