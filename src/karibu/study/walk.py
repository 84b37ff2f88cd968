"""Plays along one line of a study, where each move may say which dice, stones and cards it brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, Self, cast

from karibu.engine.annotations import CARDS
from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.generator import UNSEEDED
from karibu.engine.history import ROLL, SHUFFLE, ChanceOutcome
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.spelling import unknown
from karibu.engine.state import State


class Fall(NamedTuple):
    """What chance did: a record's `shuffle`, `roll` or `stones`, or the `cards` that came off the deck."""

    kind: str
    items: tuple[str, ...]


class Play(NamedTuple):
    """A move with all its chance. It names its cards, so it does not rest on the order of the deck."""

    seat: int
    move: str
    falls: tuple[Fall, ...]

    def is_like(self, other: "Play") -> bool:
        """Whether both lead to the same table, but for the order of cards that nobody has seen."""
        return self.move == other.move and self._seen() == other._seen()

    def shown(self) -> list[Fall]:
        """Its chance, but for a shuffle."""
        return [fall for fall in self.falls if fall.kind != OUTCOME_WORDS[SHUFFLE]]

    def _seen(self) -> list[tuple[str, Sequence[str]]]:
        return [(kind, items if kind == CARDS else sorted(items)) for kind, items in self.shown()]


class Option(NamedTuple):
    """A part of a move's chance, and what could have come in its place."""

    kind: str
    items: tuple[str, ...]
    pool: dict[str, int]
    """How many of each there are to choose from. It is empty for cards that a player had seen already."""


class _Swap(NamedTuple):
    """Two cards change places, counted from the bottom, in the deck that came of so many shuffles."""

    shuffles: int
    one: int
    other: int


class _WithDeck(Protocol):
    deck: Deck


class Walk:
    """A chosen card changes places with the top one, and `settled` puts that into the shuffle before it.

    After an error it is of no further use.
    """

    def __init__(self, start: Game) -> None:
        self.game = start.copy()
        self._names = start._rulebook.outcome_names
        self._swaps: list[_Swap] = []
        self._shuffles = sum(outcome.kind == SHUFFLE for outcome in start._history.opening())
        foreseen = max(map(len, start.position()["known"].get("deck", [[]])))
        # So many cards at the bottom of the deck have not been seen by anyone.
        self._unseen = self._deck.size - foreseen

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), game=self.game.copy(), _swaps=list(self._swaps))
        return twin

    def along(self, plays: Iterable[Play]) -> Self:
        for play in plays:
            self.make(play.move, play.falls)
        return self

    def make(self, move: str, falls: Sequence[Fall] | None = None) -> Play:
        """Make a move with that chance, or with None let it fall. Unnamed cards are the top ones."""
        play = self._make(move, falls)
        named, drawn = self._cards_in(falls or ()), self._cards_in(play.falls)
        if named and named != drawn:
            raise InvalidInput("study-wrong-card-count", count=len(drawn))
        return play

    def chosen(self, move: str, wanted: Sequence[Fall]) -> Play:
        """How a move goes with the wanted dice, stones or cards, if the rest of its chance falls.

        It may take fewer cards than were wanted, or more, as when it draws until a ware card comes.
        """
        trial = self.copy()
        trial._stack(self._cards_in(wanted), [])
        replaced = {CARDS, *(fall.kind for fall in wanted)}
        fallen = [fall for fall in trial.make(move).falls if fall.kind not in replaced]
        play = self.copy()._make(move, [*fallen, *wanted])
        if self._cards_in(wanted) and not self._cards_in(play.falls):
            raise InvalidInput("study-wrong-card-count", count=0)
        return play

    def options(self, play: Play) -> list[Option]:
        """What could be chosen for a move that is about to be made."""
        options = []
        for kind, items in play.falls:
            if kind == CARDS:
                options += self._card_options(play, items)
            elif kind == OUTCOME_WORDS[ROLL]:
                options.append(self.roll_option(Fall(kind, items)))
            elif kind != OUTCOME_WORDS[SHUFFLE]:
                options.append(Option(kind, items, self.game.view(None)["bag"]))
        return options

    def roll_option(self, roll: Fall) -> Option:
        return Option(roll.kind, roll.items, dict.fromkeys(self._names[ROLL], len(roll.items)))

    def require_known(self, fall: Fall) -> None:
        """Refuse a die, stone or card that the game does not have."""
        self._outcome(fall)

    def settled(self) -> Game:
        """The same game as an ordinary one, in which the chosen cards lay on top all along."""
        if not self._swaps:
            return self.game.copy()
        game = self.game.copy()
        past = game._history.moves()
        shuffles = [outcome.items for made in past for outcome in made.outcomes if outcome.kind == SHUFFLE]
        start = game._start = game._start and game._start.copy(Chance(UNSEEDED, None))
        for number, one, other in self._swaps:
            if number:
                cards = shuffles[number - 1]
                cards[~one], cards[~other] = cards[~other], cards[~one]
            else:
                assert start is not None
                _swap(_deck_of(start), one, other)
        return game._rebuilt(past)

    @property
    def _deck(self) -> Deck:
        return _deck_of(self.game._state)

    def _make(self, move: str, falls: Sequence[Fall] | None) -> Play:
        game = self.game
        checked, place = game._checked(move), game._history.end()
        outcomes = [self._outcome(fall) for fall in falls or () if fall.kind != CARDS]
        self._stack(self._cards_in(falls or ()), outcomes)
        before = self._deck.copy()
        if falls is None:
            game._make(checked)
        else:
            game._make_as_recorded(checked, outcomes)
        made = game._history.move_at(place)
        fallen = recorded_falls(game, made.outcomes)
        if drawn := self._note_draws(before, made.outcomes):
            fallen.append(Fall(CARDS, tuple(self._names[SHUFFLE][card] for card in drawn)))
        return Play(int(made.seat), game._rulebook.notation.text(made.move), tuple(fallen))

    def _cards_in(self, falls: Sequence[Fall]) -> list[int]:
        return [card for fall in falls if fall.kind == CARDS for card in self._numbers(SHUFFLE, fall)]

    def _stack(self, cards: list[int], outcomes: list[ChanceOutcome]) -> None:
        """Put the cards on top of the deck, and those that it cannot give on top of the next shuffle."""
        deck = self._deck
        for slot, card in zip(reversed(range(deck.size)), cards, strict=False):
            if deck.row[slot] != card:
                if slot >= self._unseen:
                    raise InvalidInput("study-card-foreseen")
                other = next((at for at in reversed(range(slot)) if deck.row[at] == card), None)
                if other is None:
                    raise self._missing(card)
                _swap(deck, slot, other)
                self._swaps.append(_Swap(self._shuffles, slot, other))
        for pile in [outcome.items for outcome in outcomes if outcome.kind == SHUFFLE][:1]:
            for depth, card in enumerate(cards[deck.size :]):
                if card not in pile[depth:]:
                    raise self._missing(card)
                pile.insert(depth, pile.pop(pile.index(card, depth)))

    def _note_draws(self, before: Deck, outcomes: list[ChanceOutcome]) -> list[int]:
        """The cards that came off the deck."""
        shuffles = [outcome.items for outcome in outcomes if outcome.kind == SHUFFLE]
        left = self._deck.size
        self._shuffles += len(shuffles)
        self._unseen = left if shuffles else min(self._unseen, left)
        count = max(0, before.size + sum(map(len, shuffles)) - left)
        top = [int(before.at(depth)) for depth in range(min(count, before.size))]
        return [*top, *(card for cards in shuffles for card in cards)][:count]

    def _card_options(self, play: Play, cards: tuple[str, ...]) -> list[Option]:
        deck = self._deck.top_names(self._deck.size, self._names[SHUFFLE])
        foreseen = len(deck) - self._unseen
        remade = next((items for kind, items in play.falls if kind == OUTCOME_WORDS[SHUFFLE]), ())
        parts = [
            (cards[:foreseen], ()),
            (cards[foreseen : len(deck)], deck[foreseen:]),
            (cards[len(deck) :], remade),
        ]
        return [Option(CARDS, items, in_box_order(pool, self.game)) for items, pool in parts if items]

    def _missing(self, card: int) -> InvalidInput:
        return InvalidInput("study-card-not-in-deck", name=self._names[SHUFFLE][card])

    def _outcome(self, fall: Fall) -> ChanceOutcome:
        kind = OUTCOME_WORDS.index(fall.kind)
        return ChanceOutcome(kind, self._numbers(kind, fall))

    def _numbers(self, kind: int, fall: Fall) -> list[int]:
        names = self._names[kind]
        for item in fall.items:
            if item not in names:
                raise unknown("unknown-name", item, names, fall.kind)
        return [names.index(item) for item in fall.items]


def in_box_order(cards: Iterable[str], game: Game) -> dict[str, int]:
    """The cards, counted, in an order that does not tell how they lie."""
    counts = Counter(cards)
    return {name: counts[name] for name in game._rulebook.outcome_names[SHUFFLE] if counts[name]}


def recorded_falls(game: Game, outcomes: Iterable[ChanceOutcome]) -> list[Fall]:
    names = game._rulebook.outcome_names
    return [
        Fall(OUTCOME_WORDS[outcome.kind], tuple(names[outcome.kind][item] for item in outcome.items))
        for outcome in outcomes
    ]


def _deck_of(state: State) -> Deck:
    return cast(_WithDeck, state).deck


def _swap(deck: Deck, one: int, other: int) -> None:
    row = deck.row
    row[one], row[other] = row[other], row[one]
