"""Writes a seat's record. Like a view, each entry is built up from what the seat saw."""

from collections.abc import Iterator, Mapping, Sequence

from karibu.engine.chance import Chance
from karibu.engine.game import Game
from karibu.engine.generator import UNSEEDED
from karibu.engine.history import SHUFFLE, ChanceOutcome
from karibu.engine.rulebook import Rulebook
from karibu.engine.seatrecord.entries import UNSEEN, Entry, Facts, Setting
from karibu.engine.seatrecord.secrets import secrets_of, start_view
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.state import NOBODY, Note, State


def seat_record(game: Game, seat: int, tags: Mapping[str, str] | None = None) -> str:
    rulebook = game._rulebook
    setting = Setting(rulebook, rulebook.rules_of(game._state), game.players, seat, tags or {}, game.assisted)
    return setting.text() + "".join(entry.text() for entry in _entries(game, seat))


def _entries(game: Game, viewer: int) -> Iterator[Entry]:
    rulebook, past = game._rulebook, game._history.moves()
    again = game._rebuilt(past[:1])
    state = again._state
    if game._start is None:
        yield set_up_entry(rulebook, state, past[0].outcomes, viewer)
    else:
        yield Entry(view=start_view(rulebook, state, viewer))
    for made in past[1:]:
        before = state.copy(Chance(UNSEEDED, None))
        notes: list[Note] = []
        state.notes = notes
        again._make_as_recorded(made.move, made.outcomes)
        entry = move_entry(rulebook, before, made.move, notes, made.outcomes, viewer)
        ending = secrets_of(rulebook).ending(state) if state.to_move == NOBODY else {}
        yield Entry(entry.seat, entry.move, {**entry.facts, **ending})


def set_up_entry(rulebook: Rulebook, state: State, outcomes: Sequence[ChanceOutcome], viewer: int) -> Entry:
    secrets, names = secrets_of(rulebook), rulebook.outcome_names[SHUFFLE]
    cards = [
        names[card] if seat == viewer else UNSEEN
        for seat in range(rulebook.players_of(state))
        for card in secrets.hidden_hand(state, seat)
    ]
    return Entry(facts=_filled({"cards": tuple(cards), **_pieces(rulebook, outcomes)}))


def move_entry(
    rulebook: Rulebook,
    before: State,
    move: int,
    notes: list[Note],
    outcomes: Sequence[ChanceOutcome],
    viewer: int,
) -> Entry:
    secrets, names = secrets_of(rulebook), rulebook.outcome_names[SHUFFLE]
    mover = int(before.to_move)
    masked = None if mover == viewer else secrets.masked(before, move)
    lifted = secrets.lifted(rulebook, before, notes, viewer)
    facts = {
        "cards": tuple(names[each.card] if each.seen else UNSEEN for each in lifted),
        "shows": tuple(names[card] for card in sorted(secrets.shown(before, move, notes, viewer)[1])),
        **_pieces(rulebook, outcomes),
    }
    return Entry(mover, masked or rulebook.notation.text(move), _filled(facts))


def _pieces(rulebook: Rulebook, outcomes: Sequence[ChanceOutcome]) -> Facts:
    """Sorted, since nobody sees in which order dice and stones fall."""
    return {
        OUTCOME_WORDS[outcome.kind]: tuple(
            rulebook.outcome_names[outcome.kind][item] for item in sorted(outcome.items)
        )
        for outcome in outcomes
        if outcome.kind != SHUFFLE
    }


def _filled(facts: Facts) -> Facts:
    return {word: names for word, names in facts.items() if names}
