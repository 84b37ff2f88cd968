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


def take_from_supply(market: JamboState, trader: Trader, wares: Tally) -> None:
    market.supply -= wares
    market.note("take-wares", trader.seat, wares)
    store(market, trader, wares)


def give_to_supply(market: JamboState, trader: Trader, wares: Tally) -> None:
    trader.wares -= wares
    market.supply += wares
    market.note("give-wares", trader.seat, wares)


def store(market: JamboState, trader: Trader, wares: Tally) -> None:
    if total(wares) < trader.free_spaces():
        trader.wares += wares
    else:
        market.loose = wares
        _store_next(market, trader)


def _can_store(trader: Trader) -> bool:
    return trader.free_spaces() > 0 and trader.gold >= sixth_space_fee(trader, 1)


def _store_next(market: JamboState, trader: Trader) -> None:
    if market.loose and _can_store(trader):
        market.ask(trader, STORING)
    else:
        _return_the_rest(market, trader)


def _return_the_rest(market: JamboState, trader: Trader) -> None:
    if market.loose:
        market.note("leave-wares", trader.seat, market.loose)
        market.supply += market.loose
        market.loose = 0


@final
class Storing(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {STORING: (EITHER, "wares owed")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(STORE, market.loose, 1)
        if sixth_space_fee(market.chooser(), 1):
            moves.add(DONE, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader = market.chooser()
        if verb == DONE:
            _return_the_rest(market, trader)
            return
        fee = sixth_space_fee(trader, 1)
        trader.gold -= fee
        trader.wares += one(thing)
        market.loose -= one(thing)
        market.note("store", trader.seat, thing, fee)
        _store_next(market, trader)

    def can_finish(self, market: JamboState) -> bool:
        return market.loose != 0 and _can_store(market.chooser())
