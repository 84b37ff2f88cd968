"""Finds an order for each shuffle that explains all that a seat saw.

Each place in a shuffled pile is a **slot**, whose card is open until something shows it. When a rival plays a
card, any slot of its hand may have been that card. The slots may come from different shuffles, so a choice
can prove wrong later, and then the search goes back.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random

_MOST_STEPS_AGAIN = 200_000


class Deal:
    """One way in which the cards may have lain so far."""

    def __init__(self, players: int) -> None:
        self.cards: list[int | None] = []
        self.piles: list[int] = []
        """For each slot, the number of its shuffle."""
        self.left: list[Counter[int]] = []
        """For each shuffle, the cards that have no slot yet."""
        self.barred: dict[int, frozenset[int]] = {}
        """What an open slot cannot be."""
        self.deck: list[int] = []
        self.middle: list[int] = []
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.picks: list[int] = []
        """The slots that rivals took from the middle in secret."""

    def copy(self) -> "Deal":
        twin = copy(self)
        twin.cards, twin.deck, twin.middle = self.cards[:], self.deck[:], self.middle[:]
        twin.left, twin.hands = self.left[:], [hand[:] for hand in self.hands]
        twin.barred, twin.picks = dict(self.barred), self.picks[:]
        return twin

    def allows(self, slot: int, card: int) -> bool:
        if self.cards[slot] is not None:
            return self.cards[slot] == card
        return self.left[self.piles[slot]][card] > 0 and card not in self.barred.get(slot, ())

    def choices(self, slot: int) -> set[int]:
        return {card for card in self.left[self.piles[slot]] if self.allows(slot, card)}

    def fix(self, slot: int, card: int) -> None:
        if self.cards[slot] is None:
            self.cards[slot] = card
            self.barred.pop(slot, None)
            # A new counter, since copies share the old one.
            left = self.left[self.piles[slot]] = self.left[self.piles[slot]].copy()
            left[card] -= 1

    def bar(self, slot: int, cards: frozenset[int]) -> None:
        if cards and self.cards[slot] is None:
            self.barred[slot] = self.barred.get(slot, frozenset()) | cards

    def likeness(self, slot: int) -> tuple[int, int, tuple[int, ...]]:
        """Slots that are alike in this can stand for each other."""
        card = self.cards[slot]
        return self.piles[slot], -1 if card is None else card, tuple(sorted(self.barred.get(slot, ())))

    def outlook(self) -> Hashable:
        """All that the rest of the search depends on."""
        hands = tuple(tuple(sorted(map(self.likeness, hand))) for hand in self.hands)
        live = sorted(
            {
                len(self.left) - 1,
                *(self.piles[slot] for hand in (*self.hands, self.deck, self.middle) for slot in hand),
            }
        )
        left = tuple(frozenset((+self.left[pile]).items()) for pile in live)
        return hands, left, tuple(map(self.likeness, self.deck + self.middle))

    def fill(self, rng: Random) -> bool:
        """Give each open slot a card at random, if that can be done."""
        spare = [list(left.elements()) for left in self.left]
        holders: list[dict[int, int]] = [{} for _ in spare]
        for cards in spare:
            rng.shuffle(cards)
        for slot in sorted(self.barred):
            if not self._match(slot, spare[self.piles[slot]], holders[self.piles[slot]], set()):
                return False
        for cards, held in zip(spare, holders, strict=True):
            for place, slot in held.items():
                self.cards[slot] = cards[place]
            cards[:] = [card for place, card in enumerate(cards) if place not in held]
            rng.shuffle(cards)
        self.cards = [
            spare[pile].pop() if card is None else card
            for card, pile in zip(self.cards, self.piles, strict=True)
        ]
        return True

    def _match(self, slot: int, cards: list[int], holders: dict[int, int], tried: set[int]) -> bool:
        """Find the slot a card, by moving other slots to other cards if need be."""
        for place in sorted(range(len(cards)), key=holders.__contains__):
            if cards[place] not in self.barred[slot] and place not in tried:
                tried.add(place)
                if place not in holders or self._match(holders[place], cards, holders, tried):
                    holders[place] = slot
                    return True
        return False

    def order(self, pile: int) -> list[int]:
        """A filled deal's shuffle, top first."""
        return [self.card(slot) for slot, own in enumerate(self.piles) if own == pile]

    def card(self, slot: int) -> int:
        card = self.cards[slot]
        assert card is not None
        return card


class Handling:
    """Something that happened to the cards."""

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        """The deals that may follow, the likeliest first. It may change `deal`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Shuffle(Handling):
    cards: Sequence[int]

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        if deal.barred and not deal.copy().fill(rng):
            return []
        deal.deck = list(range(len(deal.cards), len(deal.cards) + len(self.cards)))[::-1]
        deal.cards += [None] * len(self.cards)
        deal.piles = deal.piles + [len(deal.left)] * len(self.cards)
        deal.left.append(Counter(self.cards))
        return [deal]


@dataclass(frozen=True)
class Lift(Handling):
    """The top card comes off the deck. If it was not seen, and is not for the middle, `seat` gets it."""

    card: int | None
    seat: int = 0
    to_middle: bool = False
    barred: frozenset[int] = frozenset()

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        slot = deal.deck.pop()
        if self.card is not None:
            if not deal.allows(slot, self.card):
                return []
            deal.fix(slot, self.card)
        if self.to_middle:
            deal.middle.append(slot)
        elif self.card is None:
            deal.bar(slot, self.barred)
            deal.hands[self.seat].append(slot)
        return [deal]


@dataclass(frozen=True)
class ClearMiddle(Handling):
    """`back` puts its cards on the deck again, in their order."""

    back: bool = False

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        deal.deck += deal.middle[::-1] if self.back else []
        deal.middle = []
        return [deal]


@dataclass(frozen=True)
class TakeSeen(Handling):
    """The topmost copy of a card leaves the middle, and is seen."""

    card: int

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        slot = next((slot for slot in deal.middle if deal.allows(slot, self.card)), None)
        if slot is None:
            return []
        deal.fix(slot, self.card)
        deal.middle.remove(slot)
        return [deal]


@dataclass(frozen=True)
class TakeUnseen(Handling):
    """A rival takes the topmost copy of some card from the middle. The seat may once have seen a few."""

    seat: int

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        ways: list[Deal] = []
        for place, slot in enumerate(deal.middle):
            above = deal.middle[:place]
            if above and deal.likeness(above[-1]) == deal.likeness(slot):
                continue
            # The card that is taken must differ from all above it.
            known = {card for other in above if (card := deal.cards[other]) is not None}
            doubtful = {card for other in above for card in deal.choices(other)} - known
            for card in sorted(doubtful):
                if deal.allows(slot, card):
                    ways.append(self._taken(deal, slot))
                    ways[-1].fix(slot, card)
                    for other in above:
                        ways[-1].bar(other, frozenset([card]))
            if deal.choices(slot) - known - doubtful:
                ways.append(self._taken(deal, slot))
                ways[-1].bar(slot, frozenset(known | doubtful))
        rng.shuffle(ways)
        return ways

    def _taken(self, deal: Deal, slot: int) -> Deal:
        way = deal.copy()
        way.middle.remove(slot)
        way.hands[self.seat].append(slot)
        way.picks.append(slot)
        return way


@dataclass(frozen=True)
class Show(Handling):
    """A card comes out of the hidden part of a rival's hand."""

    seat: int
    card: int

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        fitting = [slot for slot in deal.hands[self.seat] if deal.allows(slot, self.card)]
        rng.shuffle(fitting)
        # A slot that is known to be the card is never a worse choice than an open one.
        known = [slot for slot in fitting if deal.cards[slot] is not None]
        unlike = {deal.likeness(slot): slot for slot in known[:1] or fitting}
        ways = []
        for _, slot in sorted(unlike.items()):
            way = deal.copy() if len(unlike) > 1 else deal
            way.fix(slot, self.card)
            way.hands[self.seat].remove(slot)
            ways.append(way)
        return ways


@dataclass(frozen=True)
class Hold(Handling):
    """At the end, a rival's hidden hand has one of these sets of cards, and beside it none of `barred`."""

    seat: int
    sets: Sequence[Sequence[int]]
    barred: frozenset[int] = frozenset()

    def ways(self, deal: Deal, rng: Random) -> list[Deal]:
        found = []
        for cards in rng.sample(self.sets, len(self.sets)):
            ways = [deal.copy()]
            for card in cards:
                shown = (later for way in ways for later in Show(self.seat, card).ways(way, rng))
                ways = list({way.outlook(): way for way in shown}.values())
            for way in ways:
                for slot in way.hands[self.seat]:
                    way.bar(slot, self.barred)
            found += [way for way in ways if way.copy().fill(rng)]
        return found


class NoDeal(Exception):
    """`reached` handlings could be explained. `gave_up` is whether the search ran out of steps."""

    def __init__(self, reached: int, *, gave_up: bool) -> None:
        self.reached = reached
        self.gave_up = gave_up


def dealt(handlings: Sequence[Handling], players: int, rng: Random) -> Deal:
    """A filled deal in which all of them can happen."""
    forks: list[tuple[int, Iterator[Deal]]] = [(0, iter([Deal(players)]))]
    tried: set[Hashable] = set()
    reached, steps = 0, len(handlings) + _MOST_STEPS_AGAIN
    while forks and steps > 0:
        place, ways = forks[-1]
        deal = next(ways, None)
        if deal is None:
            forks.pop()
            continue
        following = [deal]
        while len(following) == 1 and place < len(handlings):
            following = handlings[place].ways(following[0], rng)
            place += bool(following)
            steps -= 1
        reached = max(reached, place)
        if len(following) > 1:
            fresh = {key: way for way in following if (key := (place, way.outlook())) not in tried}
            tried.update(fresh)
            forks.append((place, iter(fresh.values())))
        elif following and following[0].fill(rng):
            return following[0]
    raise NoDeal(reached, gave_up=bool(forks))
