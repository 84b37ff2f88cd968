"""Deals the cards that a position counts in a player's `hand_size`, but does not name."""

from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import LONGEST_LIST, Fields


def unknown_count(player: Fields) -> int:
    named = len(player.row("hand"))
    return player.number("hand_size", named, LONGEST_LIST) - named if player.has("hand_size") else 0


def deal_unknown(
    counts: list[int], unnamed: list[int], never_held: list[int], chance: Chance
) -> tuple[list[list[int]], list[int]]:
    """So many of the unnamed cards for each seat, and the rest of them shuffled."""
    pile = shuffled(unnamed, chance)
    wanted = sum(counts)
    if wanted == 0:
        return [[] for _ in counts], pile
    dealable = [card for card in pile if card not in never_held]
    if wanted > len(dealable):
        raise InvalidInput("too-many-unknown-cards", count=wanted, most=len(dealable))
    hands = [[dealable.pop() for _ in range(count)] for count in counts]
    return hands, shuffled(dealable + [card for card in pile if card in never_held], chance)
