"""What a game must say about its hidden things, so that it can be followed from one seat."""

import pkgutil
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import ClassVar, Literal, NamedTuple

from karibu.engine.cardset import Cards, copies, first, kinds, rest
from karibu.engine.deck import Deck
from karibu.engine.errors import InvalidInput
from karibu.engine.rulebook import Rulebook
from karibu.engine.seatrecord.dealer import Handling
from karibu.engine.seatrecord.entries import Facts
from karibu.engine.state import EVERYONE, Json, Note, State

Place = Literal["hand", "middle", "open"]


class Lifted(NamedTuple):
    """A card that a move took off the deck, for a seat. `reshuffled` is whether the deck was remade first."""

    card: int
    seat: int
    place: Place
    seen: bool
    reshuffled: bool


class Secrets:
    """Cards and moves are numbers here. `viewer` is the seat whose record it is.

    While a game is followed, its hidden places hold stand-ins: any cards and amounts that fit.
    """

    lifting: ClassVar[Mapping[str, Place]] = {}
    """The events whose first value is a card that comes off the deck, and where it goes."""
    named_by_event: ClassVar[Mapping[str, int]] = {}
    """The events that stand for one card, which comes off the deck in the open."""

    def deck(self, state: State) -> Deck:
        raise NotImplementedError

    def hidden_hand(self, state: State, seat: int) -> list[int]:
        """The cards of a hand that the other players do not know."""
        raise NotImplementedError

    def set_hidden_hand(self, state: State, seat: int, cards: list[int]) -> None:
        raise NotImplementedError

    def spent(self, state: State, move: int) -> list[int]:
        """The cards that a move shows from its maker's hidden hand."""
        raise NotImplementedError

    def masked(self, state: State, move: int) -> str | None:
        """The move as the other players see it, if part of it is secret."""
        raise NotImplementedError

    def stand_in(self, state: State, masked: str) -> int:
        """A move that the others would see thus, or NO_MOVE."""
        raise NotImplementedError

    def foreseen(self, state: State, viewer: int) -> int:
        """How many of the deck's top cards the viewer knows."""
        return 0

    def middle(self, state: State) -> list[int]:
        """The cards that are off the deck, and in no hand yet."""
        return []

    def set_middle(self, state: State, cards: list[int]) -> None:
        pass

    def hides_middle(self, state: State, viewer: int) -> bool:
        return False

    def kept_ready(self, state: State, move: int) -> list[int]:
        """The cards of which the maker of a move must hold one, without showing it yet."""
        return []

    def shown(self, before: State, move: int, notes: list[Note], viewer: int) -> tuple[int, list[int]]:
        """A rival, and the hidden cards of its hand or of the middle that a move showed without naming."""
        return viewer, []

    def lifts_until_found(self, notes: list[Note]) -> bool:
        """Whether it depends on the cards themselves how many of them a move takes off the deck."""
        return False

    def handling(self, before: State, move: int, viewer: int) -> list[Handling]:
        """What a move does with the cards in the middle."""
        return []

    def beyond_view(self, state: State, viewer: int) -> Json:
        """What the viewer knows, and what later views depend on, but a view does not say."""
        return {}

    def settle_start(self, state: State, viewer: int, view: Json) -> None:
        """Finish a state that was dealt from a view and its `beyond_view`."""

    def ending(self, state: State) -> Facts:
        """What is shown once the game is over."""
        return {}

    def checked_ending(self, before: State, viewer: int, facts: Facts) -> Facts:
        """The `ending` in full, given the state before the last move. It raises Missing for a gap."""
        return {}

    def still_held(self, state: State, viewer: int, facts: Facts) -> list[Handling]:
        """What the hidden hands must be like after the last entry, which had these facts."""
        return []

    def uncover(
        self, start: State, states: Sequence[State], moves: list[int], viewer: int, facts: Facts, rng: Random
    ) -> None:
        """Replace the amounts that stand in `start` and in `moves`. Each move was made in one of `states`."""

    def lifted(self, rulebook: Rulebook, before: State, notes: list[Note], viewer: int) -> list[Lifted]:
        found: list[Lifted] = []
        for code, seat, *numbers in notes:
            reshuffled = len(found) >= self.deck(before).size
            if code in self.named_by_event:
                found.append(Lifted(self.named_by_event[code], seat, "open", True, reshuffled))
            elif code in self.lifting:
                values = dict(zip(rulebook.narrator.shapes[code], numbers, strict=False))
                seen = bool(values.get("audience", EVERYONE) >> viewer & 1)
                found.append(Lifted(numbers[0], seat, self.lifting[code], seen, reshuffled))
        return found


def row_of(cards: Cards) -> list[int]:
    row, left = [], kinds(cards)
    while left:
        row += [int(first(left))] * copies(cards, first(left))
        left = rest(left)
    return row


@lru_cache(maxsize=64)
def secrets_of(rulebook: Rulebook) -> Secrets:
    name = rulebook.secrets()
    if name is None:
        raise InvalidInput("seat-record-not-for-game", game=rulebook.name)
    secrets: Secrets = pkgutil.resolve_name(name)
    return secrets


def start_view(rulebook: Rulebook, state: State, viewer: int) -> Json:
    """The value of a record's `view` line. What the header says is left out."""
    view = rulebook.view(state, viewer) | secrets_of(rulebook).beyond_view(state, viewer)
    return {key: value for key, value in view.items() if key not in ("game", "edition", "rules")}
