"""Sees when closing the game would lose it to cards that the rival is known to hold."""

from karibu.engine.chance import Chance
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY
from karibu.games.jambo import turn
from karibu.games.jambo.actions import end_would_close, winner
from karibu.games.jambo.notation import DRAW, END, NOTHING, PASS, SELL
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import RAINMAKING


def closes_and_loses(before: JamboState, option: Move, chance: Chance) -> bool:
    verb = verb_of(option)
    draws_last = verb == DRAW and before.actions == 1
    if before.closer != NOBODY or not (verb == SELL or verb == END or draws_last):
        return False
    state = before.copy(chance)
    state.rival.hand = state.rival.shown
    if draws_last:
        state.actions = 0  # Whatever the card is, the turn must then end.
    if verb == SELL:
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
    """A Rain Maker that is in hand takes the card."""
    turn.apply(state, sale)
    if state.step == RAINMAKING:
        answers, answer = _moves(state), move_of(PASS, NOTHING)
        for place in range(answers.size):
            if verb_of(answers.at(place)) != PASS:
                answer = answers.at(place)
        turn.apply(state, answer)


def ending_wins(state: JamboState) -> bool:
    ended = state.copy(state.chance)
    turn.apply(ended, move_of(END, NOTHING))
    return winner(ended) == state.active.seat
