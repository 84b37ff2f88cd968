"""The Guard and the Rain Maker. A rival with any card is asked, so that being asked tells nothing."""

from typing import Final, final

from mypy_extensions import i64

from karibu.engine.cardset import Card, holds, size
from karibu.engine.moves import Moves
from karibu.games.jambo.cards import CARD_NAMES, GUARD, RAIN_MAKER, is_animal, is_ware_card
from karibu.games.jambo.effects import effect_of
from karibu.games.jambo.notation import NOTHING, PASS, PLAY
from karibu.games.jambo.question import RIVAL, Question
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import GUARDING, RAINMAKING

REACTIONS: Final = (CARD_NAMES[GUARD], CARD_NAMES[RAIN_MAKER])


def unleash_animal(state: JamboState) -> None:
    if state.rival.has_cards():
        state.ask(state.rival, GUARDING)
    else:
        effect_of(state.card).begin(state)


def announce_trade(state: JamboState) -> None:
    if state.rival.has_cards():
        state.ask(state.rival, RAINMAKING)


def _offer_reaction(state: JamboState, moves: Moves, card: Card) -> None:
    if holds(state.rival.hand, card):
        moves.add(PLAY, card)
    moves.add(PASS, NOTHING)


@final
class Guarding(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {GUARDING: (RIVAL, "")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        _offer_reaction(state, moves, GUARD)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == PLAY:
            state.rival.lose(GUARD)
            state.deck.discard(GUARD)
            state.note("guard", state.rival.seat, state.card)
        else:
            state.note("allow", state.rival.seat, state.card)
            effect_of(state.card).begin(state)

    def can_finish(self, state: JamboState) -> bool:
        card = state.card
        return is_animal(card) and effect_of(card).why_not(state, size(state.active.hand)) is None


@final
class Rainmaking(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {RAINMAKING: (RIVAL, "")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        _offer_reaction(state, moves, RAIN_MAKER)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        rival = state.rival
        if verb == PLAY:
            state.deck.take_discard(state.card)
            rival.gain_openly(state.card)
            rival.lose(RAIN_MAKER)
            state.deck.discard(RAIN_MAKER)
        state.note("rain-maker" if verb == PLAY else "allow", rival.seat, state.card)

    def can_finish(self, state: JamboState) -> bool:
        deck = state.deck
        return is_ware_card(state.card) and deck.discards > 0 and deck.discard_at(0) == state.card
