"""An auction of the loose wares or the turned cards. `state.amount` is the highest bid."""

from typing import final

from mypy_extensions import i64

from karibu.engine.moves import Moves, Reason
from karibu.engine.state import NOBODY
from karibu.games.jambo.handling import clear_turned
from karibu.games.jambo.notation import BID, NOTHING, PASS
from karibu.games.jambo.question import EITHER, Question
from karibu.games.jambo.stands import store
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING
from karibu.games.jambo.trader import Trader


def open_auction(state: JamboState) -> None:
    state.ask(state.active, BIDDING)


def why_not_bid(state: JamboState, gold: i64) -> Reason:
    if gold > state.chooser().gold:
        return "bid-too-high"
    return None if gold > state.amount else "bid-too-low"


@final
class Bidding(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {BIDDING: (EITHER, "bid wares cards")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_amounts(BID, state.amount + 1, state.chooser().gold)
        moves.add(PASS, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        speaker = state.chooser()
        if verb == BID:
            state.amount = thing
            state.note("bid", speaker.seat, thing)
            state.ask(state.other(speaker), BIDDING)
            return
        state.note("pass", speaker.seat)
        if state.amount:
            _sell_to(state, state.other(speaker))
        elif speaker is state.active:
            state.ask(state.rival, BIDDING)
        else:
            _leave_unsold(state)

    def can_finish(self, state: JamboState) -> bool:
        one_lot = (state.loose == 0) != (len(state.turned) == 0)
        return one_lot and state.other(state.chooser()).gold >= state.amount


def _sell_to(state: JamboState, winner: Trader) -> None:
    winner.gold -= state.amount
    state.note("win-auction", winner.seat, state.amount)
    state.amount = 0
    for card in clear_turned(state):
        winner.gain_openly(i64(card))
        state.note("take-cards", winner.seat, i64(card))
    wares = state.loose
    if wares:
        state.loose = 0
        state.note("take-wares", winner.seat, wares)
        store(state, winner, wares)


def _leave_unsold(state: JamboState) -> None:
    state.note("no-sale", NOBODY)
    state.supply += state.loose
    state.loose = 0
    for card in clear_turned(state):
        state.deck.discard(i64(card))
