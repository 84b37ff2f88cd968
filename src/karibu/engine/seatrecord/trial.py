"""Tries one entry on a copy of a state: the rules then say what it does, and what it has left out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.generator import seeded
from karibu.engine.history import ROLL, SHUFFLE, STONES, ChanceOutcome, History
from karibu.engine.moves import NO_MOVE, Moves
from karibu.engine.recordbody import spelt
from karibu.engine.seatrecord.dealer import ClearMiddle, Handling, Lift, Show, Shuffle, TakeSeen
from karibu.engine.seatrecord.entries import UNSEEN, Entry, Missing, Setting
from karibu.engine.seatrecord.secrets import Lifted, secrets_of, start_view
from karibu.engine.seatrecord.stand_ins import StandIns, Wanted
from karibu.engine.seatrecord.writer import move_entry, set_up_entry
from karibu.engine.settled_chance import OUTCOME_WORDS, Undone
from karibu.engine.spelling import nearest, quoted, unknown
from karibu.engine.state import NOBODY, Json, Note, State

_ANY_GENERATOR = seeded(0)


class Tried(NamedTuple):
    """An entry as Karibu writes it, and the state after it. `move` is NO_MOVE for a start."""

    entry: Entry
    state: State
    move: int
    outcomes: list[ChanceOutcome]
    handlings: list[Handling]
    notes: list[Note]


class _Run(NamedTuple):
    before: State
    move: int
    state: State
    notes: list[Note]
    outcomes: list[ChanceOutcome]


class Trial:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._rulebook = setting.rulebook
        self._viewer = setting.seat
        self._secrets = secrets_of(setting.rulebook)
        self._stand_ins = StandIns(setting.rulebook, setting.players, setting.seat)
        self._names = setting.rulebook.outcome_names[SHUFFLE]

    def of_set_up(self, entry: Entry) -> Tried:
        pieces = self._pieces(entry)
        state, outcomes = self._set_up(pieces)
        pile = outcomes[0].items
        owners = [
            seat for seat in range(self._setting.players) for _ in self._secrets.hidden_hand(state, seat)
        ]
        own = [card for card in self._cards(entry, "cards") if card is not None]
        wanted = owners.count(self._viewer)
        if len(own) > wanted:
            raise InvalidInput("record-wrong-count", word="cards", wanted=wanted, found=len(own))
        named = iter(own)
        top = [next(named, None) if seat == self._viewer else None for seat in owners]
        order = self._stand_ins.pile(pile, top)
        if len(own) < wanted:
            raise self._missing("cards", own, wanted - len(own), Counter(pile) - Counter(own), self._viewer)
        state, outcomes = self._set_up([ChanceOutcome(SHUFFLE, order), *pieces])
        self._check_pieces(entry, outcomes)
        written = set_up_entry(self._rulebook, state, outcomes, self._viewer)
        handlings = [Shuffle(pile), *(self._lift(card, seat) for card, seat in zip(top, owners, strict=True))]
        return Tried(_in_place_of(entry, written), state, NO_MOVE, outcomes, handlings, [])

    def of_view(self, entry: Entry, view: Json) -> Tried:
        rulebook, secrets, viewer, rules = self._rulebook, self._secrets, self._viewer, self._setting.rules
        chance = Chance(_ANY_GENERATOR, None)
        view = view | {
            "game": rulebook.name,
            "edition": rules.edition,
            "rules": rules.brief(),
            "seat": viewer,
        }
        state = rulebook.read_start(rulebook.deal(view, chance), chance)
        if rulebook.players_of(state) != self._setting.players:
            raise InvalidInput("record-wrong-players", players=rulebook.players_of(state))
        secrets.settle_start(state, viewer, view)
        deck, middle = secrets.deck(state), secrets.middle(state)
        held = [
            (seat, card)
            for seat in range(self._setting.players)
            if seat != viewer
            for card in secrets.hidden_hand(state, seat)
        ]
        stacked = [int(deck.at(depth)) for depth in range(deck.size)]
        # As if the hands, the middle and the deck had been dealt from one pile, in that order.
        handlings: list[Handling] = [Shuffle([card for _, card in held] + middle + stacked)]
        handlings += [self._lift(None, seat) for seat, _ in held]
        hidden = secrets.hides_middle(state, viewer)
        turned = [Lift(None if hidden else card, to_middle=True) for card in middle]
        peeked = [Lift(card, to_middle=True) for card in stacked[: secrets.foreseen(state, viewer)]]
        handlings += [*turned, *peeked, ClearMiddle(back=True), *turned]
        written = Entry(view=start_view(rulebook, state, viewer), line=entry.line)
        return Tried(written, state, NO_MOVE, [], handlings, [])

    def of_move(self, state: State, entry: Entry) -> Tried:
        if state.to_move == NOBODY:
            raise IllegalMove("game-over")
        if entry.seat not in (None, state.to_move):
            raise InvalidInput("record-wrong-seat", due=int(state.to_move))
        secrets, viewer = self._secrets, self._viewer
        wanted, pieces = Wanted(top=self._cards(entry, "cards")), self._pieces(entry)
        run = self._run(state, entry.move, wanted, pieces)
        owner, shown = secrets.shown(run.before, run.move, run.notes, viewer)
        if shown:
            run = self._run(state, entry.move, self._showing(entry, run, owner, len(shown), wanted), pieces)
        lifted = secrets.lifted(self._rulebook, run.before, run.notes, viewer)
        self._check_cards(run, wanted.top, lifted)
        self._check_pieces(entry, run.outcomes)
        written = move_entry(self._rulebook, run.before, run.move, run.notes, run.outcomes, viewer)
        if run.state.to_move == NOBODY:
            ending = secrets.checked_ending(run.before, viewer, entry.facts)
            written = replace(written, facts={**written.facts, **ending})
        handlings = self._handlings(run, lifted)
        return Tried(_in_place_of(entry, written), run.state, run.move, run.outcomes, handlings, run.notes)

    def options(self, state: State) -> list[str]:
        """The moves that the seat to move may have, whatever it hides."""
        if state.to_move == NOBODY:
            return []
        rulebook, secrets, found = self._rulebook, self._secrets, []
        listed = Moves()
        rulebook.list_moves(state, listed)
        legal = [int(listed.at(place)) for place in range(listed.size)]
        if state.to_move == self._viewer:
            return [rulebook.notation.text(move) for move in legal]
        known = map(rulebook.notation.parse, rulebook.notation.texts())
        spending = [move for move in known if secrets.spent(state, move) or secrets.kept_ready(state, move)]
        for move in sorted({*legal, *spending}):
            text = secrets.masked(state, move) or rulebook.notation.text(move)
            if text not in found and (move not in spending or self._can_make(state, text)):
                found.append(text)
        return found

    def _can_make(self, state: State, text: str) -> bool:
        try:
            self._prepared(state, text, Wanted())
        except (IllegalMove, InvalidInput):
            return False
        return True

    def _set_up(self, settled: list[ChanceOutcome]) -> tuple[State, list[ChanceOutcome]]:
        history = History(None, 0, 0)
        chance = Chance(_ANY_GENERATOR, history)
        chance.settled = Undone(settled)
        return self._rulebook.set_up(self._setting.rules, self._setting.players, chance), history.opening()

    def _prepared(self, state: State, text: str, wanted: Wanted) -> tuple[State, int]:
        """A copy of the state in which the move is legal, and the move."""
        before, move = state.copy(Chance(_ANY_GENERATOR, None)), self._move(state, text)
        if state.to_move != self._viewer and (spent := self._secrets.spent(state, move)):
            wanted = replace(wanted, holder=int(state.to_move), hand=wanted.hand + spent)
        if state.to_move != self._viewer and (ready := self._secrets.kept_ready(state, move)):
            wanted = replace(wanted, holder=int(state.to_move), ready=ready)
        if wanted != Wanted() or self._stand_ins.never_held:
            self._stand_ins.arrange(before, wanted)
            move = self._move(before, text)
        if not self._rulebook.allows(before, move, Moves()):
            raise self._refusal(state, before, move, text)
        return before, move

    def _refusal(self, state: State, before: State, move: int, text: str) -> IllegalMove:
        """The rules' own refusal may list a rival's choices, which rest on stand-ins."""
        refusal = self._rulebook.refusal(before, move)
        if state.to_move != self._viewer and "choices" in refusal.values:
            return IllegalMove("seat-record-not-now", typed=quoted(text))
        return refusal

    def _move(self, state: State, text: str) -> int:
        notation, text = self._rulebook.notation, " ".join(text.lower().split())
        move = NO_MOVE if UNSEEN in text else int(notation.parse(spelt(self._rulebook, text)))
        if state.to_move != self._viewer:
            masked = text if move == NO_MOVE else self._secrets.masked(state, move)
            move = self._secrets.stand_in(state, masked) if masked else move
        if move == NO_MOVE:
            raise IllegalMove(
                "unknown-move", typed=quoted(text), meant=nearest(quoted(text), notation.texts())
            )
        return move

    def _run(self, state: State, text: str, wanted: Wanted, pieces: list[ChanceOutcome]) -> _Run:
        before, move = self._prepared(state, text, wanted)
        run = self._applied(before, move, pieces)
        for outcome in run.outcomes:
            if outcome.kind == SHUFFLE:
                order = self._stand_ins.pile(outcome.items, wanted.top[self._secrets.deck(before).size :])
                return self._applied(before, move, [ChanceOutcome(SHUFFLE, order), *pieces])
        return run

    def _applied(self, before: State, move: int, settled: list[ChanceOutcome]) -> _Run:
        history = History(None, 0, 0)
        chance = Chance(_ANY_GENERATOR, history)
        chance.settled = Undone(settled)
        state = before.copy(chance)
        notes: list[Note] = []
        state.notes = notes
        self._rulebook.apply(state, move)
        return _Run(before, move, state, notes, history.opening())

    def _showing(self, entry: Entry, run: _Run, owner: int, count: int, wanted: Wanted) -> Wanted:
        cards = [card for card in self._cards(entry, "shows") if card is not None]
        if len(cards) > count:
            raise InvalidInput("record-wrong-count", word="shows", wanted=count, found=len(cards))
        if len(cards) < count:
            spent = self._secrets.spent(run.before, run.move) if run.before.to_move == owner else []
            options = self._stand_ins.unseen(run.before) - Counter(cards + spent)
            raise self._missing("shows", cards, count - len(cards), options, owner)
        if self._secrets.hides_middle(run.before, self._viewer):
            return replace(wanted, middle=cards)
        return replace(wanted, holder=owner, hand=cards)

    def _check_cards(self, run: _Run, top: Sequence[int | None], lifted: list[Lifted]) -> None:
        if len(top) > len(lifted):
            raise InvalidInput("record-wrong-count", word="cards", wanted=len(lifted), found=len(top))
        foreseen = self._secrets.foreseen(run.before, self._viewer)
        named = [*top, *[None] * (len(lifted) - len(top))]
        gaps = [at for at, each in enumerate(lifted) if each.seen and named[at] is None and at >= foreseen]
        if not gaps:
            return
        first, given = lifted[gaps[0]], lifted[: gaps[0]]
        if first.reshuffled:
            pile = next(outcome.items for outcome in run.outcomes if outcome.kind == SHUFFLE)
            options = Counter(pile) - Counter(each.card for each in given if each.reshuffled)
        else:
            options = self._stand_ins.unseen(run.before) - Counter(each.card for each in given[foreseen:])
        due = sum(each.reshuffled == first.reshuffled for each in lifted[gaps[0] :])
        count = 1 if self._secrets.lifts_until_found(run.notes) else due
        raise self._missing(
            "cards", [each.card if each.seen else None for each in given], count, options, first.seat
        )

    def _check_pieces(self, entry: Entry, outcomes: list[ChanceOutcome]) -> None:
        for outcome in outcomes:
            word, names = OUTCOME_WORDS[outcome.kind], self._rulebook.outcome_names[outcome.kind]
            given, wanted = entry.facts.get(word, ()), len(outcome.items)
            if outcome.kind == SHUFFLE:
                continue
            if len(given) > wanted:
                raise InvalidInput("record-wrong-count", word=word, wanted=wanted, found=len(given))
            if [names[item] for item in outcome.items[: len(given)]] != list(given):
                raise InvalidInput("record-wrong-stones")
            if len(given) < wanted:
                raise Missing(word, given, wanted - len(given))

    def _handlings(self, run: _Run, lifted: list[Lifted]) -> list[Handling]:
        secrets, viewer, mover = self._secrets, self._viewer, int(run.before.to_move)
        handlings = secrets.handling(run.before, run.move, viewer)
        if mover != viewer:
            handlings += [Show(mover, card) for card in secrets.spent(run.before, run.move)]
        owner, shown = secrets.shown(run.before, run.move, run.notes, viewer)
        from_middle = secrets.hides_middle(run.before, viewer)
        handlings += [TakeSeen(card) if from_middle else Show(owner, card) for card in shown]
        if any(each.place == "middle" for each in lifted):
            handlings.append(ClearMiddle())
        shuffles = [Shuffle(outcome.items) for outcome in run.outcomes if outcome.kind == SHUFFLE]
        for each in lifted:
            if each.reshuffled and shuffles:
                handlings.append(shuffles.pop())
            handlings.append(self._lift(each.card if each.seen else None, each.seat, each.place == "middle"))
        return handlings

    def _lift(self, card: int | None, seat: int, to_middle: bool = False) -> Lift:
        return Lift(card, seat, to_middle, self._stand_ins.never_held)

    def _cards(self, entry: Entry, word: str) -> list[int | None]:
        return [
            None if name == UNSEEN else _number(name, self._names, word) for name in entry.facts.get(word, ())
        ]

    def _pieces(self, entry: Entry) -> list[ChanceOutcome]:
        names = self._rulebook.outcome_names
        return [
            ChanceOutcome(kind, [_number(name, names[kind], word) for name in entry.facts[word]])
            for kind in (ROLL, STONES)
            if (word := OUTCOME_WORDS[kind]) in entry.facts
        ]

    def _missing(
        self, word: str, given: Iterable[int | None], count: int, options: Counter[int], about: int
    ) -> Missing:
        named = [UNSEEN if card is None else self._names[card] for card in given]
        return Missing(
            word, named, count, {self._names[card]: options[card] for card in sorted(options)}, about
        )


def _number(name: str, names: list[str], word: str) -> int:
    name = "+".join(sorted(name.split("+")))
    if name not in names:
        raise unknown("unknown-name", name, names, word)
    return names.index(name)


def _in_place_of(given: Entry, written: Entry) -> Entry:
    if spare := sorted(given.facts.keys() - written.facts.keys()):
        raise InvalidInput("record-spare-outcome", word=spare[0])
    return replace(written, line=given.line)
