"""An auction of the loose wares or the turned cards. `market.amount` is the highest bid."""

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


def open_auction(market: JamboState) -> None:
    market.ask(market.active, BIDDING)


def why_not_bid(market: JamboState, gold: i64) -> Reason:
    if gold > market.chooser().gold:
        return "bid-too-high"
    return None if gold > market.amount else "bid-too-low"


@final
class Bidding(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {BIDDING: (EITHER, "bid wares cards")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_amounts(BID, market.amount + 1, market.chooser().gold)
        moves.add(PASS, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        speaker = market.chooser()
        if verb == BID:
            market.amount = thing
            market.note("bid", speaker.seat, thing)
            market.ask(market.other(speaker), BIDDING)
            return
        market.note("pass", speaker.seat)
        if market.amount:
            _sell_to(market, market.other(speaker))
        elif speaker is market.active:
            market.ask(market.rival, BIDDING)
        else:
            _leave_unsold(market)

    def can_finish(self, market: JamboState) -> bool:
        one_lot = (market.loose == 0) != (len(market.turned) == 0)
        return one_lot and market.other(market.chooser()).gold >= market.amount


def _sell_to(market: JamboState, winner: Trader) -> None:
    winner.gold -= market.amount
    market.note("win-auction", winner.seat, market.amount)
    market.amount = 0
    for card in clear_turned(market):
        winner.gain_openly(i64(card))
        market.note("take-cards", winner.seat, i64(card))
    wares = market.loose
    if wares:
        market.loose = 0
        market.note("take-wares", winner.seat, wares)
        store(market, winner, wares)


def _leave_unsold(market: JamboState) -> None:
    market.note("no-sale", NOBODY)
    market.supply += market.loose
    market.loose = 0
    for card in clear_turned(market):
        market.deck.discard(i64(card))
