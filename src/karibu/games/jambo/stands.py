"""Space on the stands: the sixth space's fee, and storing the wares that an effect gives."""

from typing import Final, final

from mypy_extensions import i64

from karibu.engine.moves import Moves
from karibu.engine.tally import Tally, one, total
from karibu.games.jambo.notation import DONE, NOTHING, STORE
from karibu.games.jambo.question import EITHER, Question
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import STORING
from karibu.games.jambo.trader import Trader

SIXTH_SPACE_FEE: Final = 2


def sixth_space_fee(trader: Trader, new_wares: i64) -> i64:
    """The sixth space is always the last to fill."""
    return SIXTH_SPACE_FEE if new_wares == trader.free_spaces() else 0


def room_for_wares(trader: Trader, gold_left: i64) -> i64:
    """How many more wares the trader can store, with only so much gold for the sixth space."""
    free = trader.free_spaces()
    return free if gold_left >= SIXTH_SPACE_FEE else max(free - 1, i64(0))


def take_from_supply(state: JamboState, trader: Trader, wares: Tally) -> None:
    state.supply -= wares
    state.note("take-wares", trader.seat, wares)
    store(state, trader, wares)


def give_to_supply(state: JamboState, trader: Trader, wares: Tally) -> None:
    trader.wares -= wares
    state.supply += wares
    state.note("give-wares", trader.seat, wares)


def store(state: JamboState, trader: Trader, wares: Tally) -> None:
    if total(wares) < trader.free_spaces():
        trader.wares += wares
    else:
        state.loose = wares
        _store_next(state, trader)


def _can_store(trader: Trader) -> bool:
    return room_for_wares(trader, trader.gold) > 0


def _store_next(state: JamboState, trader: Trader) -> None:
    if state.loose and _can_store(trader):
        state.ask(trader, STORING)
    else:
        _return_the_rest(state, trader)


def _return_the_rest(state: JamboState, trader: Trader) -> None:
    if state.loose:
        state.note("leave-wares", trader.seat, state.loose)
        state.supply += state.loose
        state.loose = 0


@final
class Storing(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {STORING: (EITHER, "wares owed")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(STORE, state.loose, 1)
        if sixth_space_fee(state.chooser(), 1):
            moves.add(DONE, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader = state.chooser()
        if verb == DONE:
            _return_the_rest(state, trader)
            return
        fee = sixth_space_fee(trader, 1)
        trader.gold -= fee
        trader.wares += one(thing)
        state.loose -= one(thing)
        state.note("store", trader.seat, thing, fee)
        _store_next(state, trader)

    def can_finish(self, state: JamboState) -> bool:
        return state.loose != 0 and _can_store(state.chooser())
