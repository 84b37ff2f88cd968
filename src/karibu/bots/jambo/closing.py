"""Sees when closing the game would lose it to cards that the rival is known to hold."""

from karibu.engine.chance import Chance
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY
from karibu.games.jambo import turn
from karibu.games.jambo.actions import end_would_close, winner
from karibu.games.jambo.notation import END, NOTHING, PASS, SELL
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import RAINMAKING


def closes_and_loses(before: JamboState, option: Move, chance: Chance) -> bool:
    if before.closer != NOBODY or (verb_of(option) != SELL and verb_of(option) != END):
        return False
    market = before.copy(chance)
    market.rival.hand = market.rival.shown
    if verb_of(option) == SELL:
        _sell(market, option)
        if _moves(market).size > 1:
            return False
    if not end_would_close(market):
        return False
    turn.apply(market, move_of(END, NOTHING))
    while not _ending_wins(market):
        moves = _moves(market)
        sales = [moves.at(place) for place in range(moves.size) if verb_of(moves.at(place)) == SELL]
        if not sales:
            return False
        _sell(market, sales[0])
    return True


def _moves(market: JamboState) -> Moves:
    moves = Moves()
    turn.list_moves(market, moves)
    return moves


def _sell(market: JamboState, sale: Move) -> None:
    turn.apply(market, sale)
    if market.step == RAINMAKING:
        turn.apply(market, move_of(PASS, NOTHING))


def _ending_wins(market: JamboState) -> bool:
    ended = market.copy(market.chance)
    turn.apply(ended, move_of(END, NOTHING))
    return winner(ended) == market.active.seat
