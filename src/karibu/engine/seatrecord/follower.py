"""Follows a game entry by entry with stand-ins, and then finds a whole game that fits the entries."""

from collections.abc import Sequence
from itertools import count
from random import Random

from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game, resumed, set_up
from karibu.engine.generator import UNSEEDED
from karibu.engine.history import SHUFFLE, ChanceOutcome
from karibu.engine.moves import NO_MOVE, move_of, verb_of
from karibu.engine.seatrecord.dealer import Deal, NoDeal, TakeUnseen, dealt
from karibu.engine.seatrecord.entries import UNSEEN, Entry, Setting
from karibu.engine.seatrecord.secrets import secrets_of
from karibu.engine.seatrecord.trial import Trial, Tried
from karibu.engine.state import State


class Unexplained(InvalidInput):
    """No order of the cards explains the entries up to the one at `place`."""

    def __init__(self, place: int, *, gave_up: bool) -> None:
        super().__init__("seat-record-too-tangled" if gave_up else "seat-record-no-deal")
        self.place = place


class Follower:
    """A **leg** of a game runs from its set-up, or from a view, to the next view."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.trial = Trial(setting)
        self.tried: list[Tried] = []
        self._secrets = secrets_of(setting.rulebook)

    @property
    def state(self) -> State:
        """It holds stand-ins, so only what the seat sees of it means anything."""
        return self.tried[-1].state

    def take(self, entry: Entry) -> None:
        """An entry that does not fit raises InvalidInput, or its kind Missing, and changes nothing."""
        try:
            if entry.view is not None:
                self.tried.append(self.trial.of_view(entry, entry.view))
            elif self.tried:
                self.tried.append(self.trial.of_move(self.state, entry))
            else:
                self.tried.append(self.trial.of_set_up(entry))
        except IllegalMove as error:
            raise InvalidInput(error.code, **error.values) from None

    def legs(self) -> list[range]:
        """The places of each leg's entries."""
        starts = [place for place, tried in enumerate(self.tried) if tried.move == NO_MOVE]
        return list(map(range, starts, [*starts[1:], len(self.tried)]))

    def game(self, generator: int, leg: range | None = None) -> Game:
        """A game whose every move the seat sees as in a leg, by default the last. The rest is at random."""
        places = leg or self.legs()[-1]
        tried, viewer = self.tried[places.start : places.stop], self.setting.seat
        rng = Random(None if generator == UNSEEDED else generator)
        deal = self._deal(tried, places, rng)
        piles, picks = count(), iter(deal.picks)

        def outcomes(each: Tried) -> list[ChanceOutcome]:
            return [
                ChanceOutcome(SHUFFLE, deal.order(next(piles))) if outcome.kind == SHUFFLE else outcome
                for outcome in each.outcomes
            ]

        moves = []
        for each in tried[1:]:
            picked = [deal.card(next(picks)) for done in each.handlings if isinstance(done, TakeUnseen)]
            is_masked = picked and UNSEEN in each.entry.move
            moves.append(int(move_of(verb_of(each.move), picked[0])) if is_masked else each.move)
        start = tried[0].state.copy(Chance(UNSEEDED, None))
        self._secrets.uncover(
            start, [each.state for each in tried], moves, viewer, tried[-1].entry.facts, rng
        )
        rulebook = self.setting.rulebook
        if tried[0].entry.view is None:
            game = set_up(rulebook, self.setting.rules, self.setting.players, generator, outcomes(tried[0]))
        else:
            self._lay(start, deal.order(next(piles)))
            game = resumed(rulebook, start, generator)
        for move, each in zip(moves, tried[1:], strict=True):
            game._make_as_recorded(game._checked(rulebook.notation.text(move)), outcomes(each))
        game.assisted = self.setting.assisted
        return game

    def _deal(self, tried: Sequence[Tried], places: range, rng: Random) -> Deal:
        handlings = [handling for each in tried for handling in each.handlings]
        owners = [place for place, each in zip(places, tried, strict=True) for _ in each.handlings]
        handlings += self._secrets.still_held(tried[-1].state, self.setting.seat, tried[-1].entry.facts)
        try:
            return dealt(handlings, self.setting.players, rng)
        except NoDeal as failure:
            place = owners[failure.reached] if failure.reached < len(owners) else places[-1]
            raise Unexplained(place, gave_up=failure.gave_up) from None

    def _lay(self, state: State, order: list[int]) -> None:
        """Deal the rivals' hidden hands, the middle and the deck from one pile."""
        secrets, cards = self._secrets, iter(order)
        for seat in range(self.setting.players):
            if seat != self.setting.seat:
                secrets.set_hidden_hand(state, seat, [next(cards) for _ in secrets.hidden_hand(state, seat)])
        secrets.set_middle(state, [next(cards) for _ in secrets.middle(state)])
        deck = secrets.deck(state)
        deck.size = 0
        for card in reversed(list(cards)):
            deck.put_on_top(card)


def followed(setting: Setting, entries: Sequence[Entry], generator: int) -> Game:
    """The game of a seat's record, from its last view on. A refusal names its line."""
    follower = Follower(setting)
    for entry in entries:
        try:
            follower.take(entry)
        except InvalidInput as error:
            raise InvalidInput(error.code, **error.values).at_line(entry.line) from None
    try:
        return follower.game(generator)
    except Unexplained as error:
        raise InvalidInput(error.code).at_line(entries[error.place].line) from None
