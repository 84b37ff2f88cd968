"""Moves the stand-ins about a state, so that the cards that an entry names lie where it needs them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from karibu.engine.errors import InvalidInput
from karibu.engine.history import SHUFFLE
from karibu.engine.rulebook import Rulebook
from karibu.engine.seatrecord.secrets import secrets_of
from karibu.engine.state import State


@dataclass
class Wanted:
    """`top` starts the deck, with None for any card. `middle` ends the middle. `hand` is in `holder`'s.

    One of `ready` goes in that hand too, if there is one and room for it.
    """

    top: Sequence[int | None] = ()
    middle: Sequence[int] = ()
    holder: int = 0
    hand: list[int] = field(default_factory=list)
    ready: Sequence[int] = ()


class StandIns:
    def __init__(self, rulebook: Rulebook, players: int, viewer: int) -> None:
        self._rulebook = rulebook
        self._secrets = secrets_of(rulebook)
        self._viewer = viewer
        self._rivals = [seat for seat in range(players) if seat != viewer]
        self._names = rulebook.outcome_names[SHUFFLE]
        self.never_held = frozenset(map(self._names.index, rulebook.never_held()))

    def unseen(self, state: State) -> Counter[int]:
        """The cards whose place the viewer does not know."""
        secrets = self._secrets
        deck = secrets.deck(state)
        cards = Counter(map(deck.at, range(secrets.foreseen(state, self._viewer), deck.size)))
        for rival in self._rivals:
            cards.update(secrets.hidden_hand(state, rival))
        if secrets.hides_middle(state, self._viewer):
            cards.update(secrets.middle(state))
        return cards

    def arrange(self, state: State, wanted: Wanted) -> None:
        secrets, unseen = self._secrets, self.unseen(state)
        deck = secrets.deck(state)
        foreseen = [int(deck.at(depth)) for depth in range(secrets.foreseen(state, self._viewer))]
        for known, named in zip(foreseen, wanted.top, strict=False):
            if named not in (None, known):
                raise self._refusal("foreseen", known)
        top = wanted.top[len(foreseen) : deck.size]
        self._take(unseen, [*wanted.hand, *wanted.middle, *top])
        hands = {rival: wanted.hand[:] if rival == wanted.holder else [] for rival in self._rivals}
        for rival, hand in hands.items():
            room = len(secrets.hidden_hand(state, rival)) - len(hand)
            if room < 0 or self.never_held.intersection(hand):
                raise self._refusal("not-held", hand[-1])
            if room and rival == wanted.holder:
                ready = [card for card in wanted.ready if unseen[card]][:1]
                unseen.subtract(ready)
                hand += ready
        rest = self._holdable_last(unseen)
        for rival, hand in hands.items():
            hand += [rest.pop() for _ in range(len(secrets.hidden_hand(state, rival)) - len(hand))]
            if self.never_held.intersection(hand):
                raise self._refusal("not-there", next(card for card in top if card is not None))
            secrets.set_hidden_hand(state, rival, hand)
        if secrets.hides_middle(state, self._viewer):
            others = len(secrets.middle(state)) - len(wanted.middle)
            secrets.set_middle(state, [*(rest.pop() for _ in range(others)), *wanted.middle])
        deck.size = 0
        for card in reversed(foreseen + _laid(top, rest)):
            deck.put_on_top(card)

    def pile(self, cards: Sequence[int], top: Sequence[int | None]) -> list[int]:
        """The cards of a shuffle, top first, in an order that starts thus."""
        left, top = Counter(cards), top[: len(cards)]
        self._take(left, top)
        return _laid(top, self._holdable_last(left))

    def _take(self, cards: Counter[int], wanted: Sequence[int | None]) -> None:
        for card in wanted:
            if card is not None:
                if not cards[card]:
                    raise self._refusal("not-there", card)
                cards[card] -= 1

    def _holdable_last(self, cards: Counter[int]) -> list[int]:
        return sorted(cards.elements(), key=lambda card: card not in self.never_held)

    def _refusal(self, code: str, card: int) -> InvalidInput:
        return InvalidInput(f"seen-{self._rulebook.name}-{code}", card=self._names[card])


def _laid(top: Sequence[int | None], rest: list[int]) -> list[int]:
    return [rest.pop() if card is None else card for card in top] + rest[::-1]
