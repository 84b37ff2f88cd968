"""The Guard and the Rain Maker. A rival with any card is asked, so that being asked tells nothing."""

from typing import final

from mypy_extensions import i64

from karibu.engine.cardset import Card, holds, size
from karibu.engine.moves import Moves
from karibu.games.jambo.cards import GUARD, RAIN_MAKER, is_animal, is_ware_card
from karibu.games.jambo.effects import effect_of
from karibu.games.jambo.notation import NOTHING, PASS, PLAY
from karibu.games.jambo.question import RIVAL, Question
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import GUARDING, RAINMAKING


def unleash_animal(market: JamboState) -> None:
    if market.rival.has_cards():
        market.ask(market.rival, GUARDING)
    else:
        effect_of(market.card).begin(market)


def announce_trade(market: JamboState) -> None:
    if market.rival.has_cards():
        market.ask(market.rival, RAINMAKING)


def _offer_reaction(market: JamboState, moves: Moves, card: Card) -> None:
    if holds(market.rival.hand, card):
        moves.add(PLAY, card)
    moves.add(PASS, NOTHING)


@final
class Guarding(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {GUARDING: (RIVAL, "")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        _offer_reaction(market, moves, GUARD)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == PLAY:
            market.rival.lose(GUARD)
            market.deck.discard(GUARD)
            market.note("guard", market.rival.seat, market.card)
        else:
            market.note("allow", market.rival.seat, market.card)
            effect_of(market.card).begin(market)

    def can_finish(self, market: JamboState) -> bool:
        card = market.card
        return is_animal(card) and effect_of(card).why_not(market, size(market.active.hand)) is None


@final
class Rainmaking(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {RAINMAKING: (RIVAL, "")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        _offer_reaction(market, moves, RAIN_MAKER)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        rival = market.rival
        if verb == PLAY:
            market.deck.take_discard(market.card)
            rival.gain_openly(market.card)
            rival.lose(RAIN_MAKER)
            market.deck.discard(RAIN_MAKER)
        market.note("rain-maker" if verb == PLAY else "allow", rival.seat, market.card)

    def can_finish(self, market: JamboState) -> bool:
        deck = market.deck
        return is_ware_card(market.card) and deck.discards > 0 and deck.discard_at(0) == market.card
