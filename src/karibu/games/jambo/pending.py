"""Reads the open choice of a position, and refuses one that could not be played out."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import u8

from karibu.engine.card_counter import CardCounter, part_of
from karibu.engine.cardset import NO_CARD, gathered
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import MOST_MONEY, Fields, Names
from karibu.engine.moves import Moves
from karibu.games.jambo.cards import CARRIER, NO_WARE, WARE_NAMES, WARES, is_utility
from karibu.games.jambo.effects import has_effect
from karibu.games.jambo.notation import NO_OPTION, OPTION_NAMES, THE_CARDS
from karibu.games.jambo.question import EITHER, RIVAL
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, FIRST_OWN_STEP, KEEPING, NO_STEP, STEP_NAMES
from karibu.games.jambo.turn import open_question

_STEPS: Final = Names(STEP_NAMES)
_OPTIONS: Final = Names(OPTION_NAMES)


def read_pending(choice: Fields, state: JamboState, counter: CardCounter) -> None:
    choice.needed("step")
    state.step = choice.name("step", _STEPS, NO_STEP)
    state.card = choice.name("card", state.rules.cards.numbers, NO_CARD)
    state.to_move = choice.number("seat", 0, 1, state.active.seat)
    _check_shape(choice, state)
    state.turned = vec[u8](counter.counted(choice.names("cards", state.rules.cards.numbers)))
    state.rival_knows = choice.flag("rival_knows")
    state.pool = gathered(counter.counted(choice.names("pool", state.rules.cards.numbers)))
    state.pool_used = part_of(
        choice.names("used", state.rules.cards.numbers), state.pool, choice.path("used"), "pool"
    )
    state.loose = choice.tally("wares", WARE_NAMES)
    state.ware = choice.name("ware", WARES, NO_WARE)
    state.amount = choice.number("bid" if state.step == BIDDING else "amount", 0, MOST_MONEY, 0)
    state.owed = choice.name("owed", _OPTIONS, NO_OPTION)
    state.borrowed = choice.name("borrowed", state.rules.cards.numbers, NO_CARD)
    if state.borrowed != NO_CARD:
        counter.counted([state.borrowed])


def check_pending(state: JamboState) -> None:
    """Once the rest of the position is read."""
    question = open_question(state)
    if state.owed != NO_OPTION and (state.owed != THE_CARDS or state.card != CARRIER):
        raise _impossible(state)
    if (state.borrowed != NO_CARD and not is_utility(state.borrowed)) or not question.can_finish(state):
        raise _impossible(state)
    moves = Moves()
    question.offer(state, moves)
    if moves.size == 0:
        raise _impossible(state)


def _check_shape(choice: Fields, state: JamboState) -> None:
    if (state.card == NO_CARD) != (state.step == KEEPING):
        raise _impossible(state)
    if state.step >= FIRST_OWN_STEP and not has_effect(state.card):
        raise _impossible(state)
    shape = open_question(state).steps().get(state.step)
    if shape is None or (shape[0] != EITHER and (shape[0] == RIVAL) != (state.chooser() is state.rival)):
        raise _impossible(state)
    keys = ["step", "seat", "card", *shape[1].split()]
    Fields(choice.table, choice.where, [*keys, "borrowed"] if is_utility(state.card) else keys)


def _impossible(state: JamboState) -> InvalidInput:
    card = "null" if state.card == NO_CARD else state.rules.cards.names[state.card]
    return InvalidInput("jambo-impossible-choice", step=STEP_NAMES[state.step], name=card)
