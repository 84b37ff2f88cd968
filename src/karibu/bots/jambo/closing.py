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
    state = before.copy(chance)
    state.rival.hand = state.rival.shown
    if verb_of(option) == SELL:
        _sell(state, option)
        if _moves(state).size > 1:
            return False
    if not end_would_close(state):
        return False
    turn.apply(state, move_of(END, NOTHING))
    while not ending_wins(state):
        moves = _moves(state)
        sales = [moves.at(place) for place in range(moves.size) if verb_of(moves.at(place)) == SELL]
        if not sales:
            return False
        _sell(state, sales[0])
    return True


def _moves(state: JamboState) -> Moves:
    moves = Moves()
    turn.list_moves(state, moves)
    return moves


def _sell(state: JamboState, sale: Move) -> None:
    turn.apply(state, sale)
    if state.step == RAINMAKING:
        turn.apply(state, move_of(PASS, NOTHING))


def ending_wins(state: JamboState) -> bool:
    ended = state.copy(state.chance)
    turn.apply(ended, move_of(END, NOTHING))
    return winner(ended) == state.active.seat
