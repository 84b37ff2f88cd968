"""Who plays whom among those who have asked the lobby to find them a game."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

FIRST_REACH = 100
REACH_A_SECOND = 30
"""A club is small, so after half a minute almost anyone is a better rival than nobody."""


class Seeker(NamedTuple):
    person_id: str
    rating: float
    since: float


def reach(seeker: Seeker, now: float) -> float:
    """How far from their own rating a rival's may be."""
    return FIRST_REACH + REACH_A_SECOND * max(0.0, now - seeker.since)


def table_for(
    seeker: Seeker, others: Iterable[Seeker], players: int, now: float, are_apart: Callable[[str, str], bool]
) -> list[Seeker] | None:
    """The seeker and the nearest by rating who are within reach, if they are enough to fill a table."""
    table = [seeker]
    for other in sorted(others, key=lambda other: (abs(other.rating - seeker.rating), other.since)):
        is_near = abs(other.rating - seeker.rating) <= max(reach(seeker, now), reach(other, now))
        if is_near and not any(are_apart(other.person_id, seated.person_id) for seated in table):
            table.append(other)
            if len(table) == players:
                return table
    return None
