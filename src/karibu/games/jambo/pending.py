"""Reads the open choice of a position, and refuses one that could not be played out."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import u8

from karibu.engine.cardset import NO_CARD, gathered
from karibu.engine.census import Census, part_of
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import MOST_MONEY, Fields, Names
from karibu.engine.moves import Moves
from karibu.games.jambo.cards import CARD_NAMES, CARDS, CARRIER, NO_WARE, WARE_NAMES, WARES, is_utility
from karibu.games.jambo.effects import has_effect
from karibu.games.jambo.notation import NO_OPTION, OPTION_NAMES, THE_CARDS
from karibu.games.jambo.question import EITHER, RIVAL
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, FIRST_OWN_STEP, KEEPING, NO_STEP, STEP_NAMES
from karibu.games.jambo.turn import open_question

_STEPS: Final = Names(STEP_NAMES)
_OPTIONS: Final = Names(OPTION_NAMES)


def read_pending(choice: Fields, market: JamboState, census: Census) -> None:
    choice.needed("step")
    market.step = choice.name("step", _STEPS, NO_STEP)
    market.card = choice.name("card", CARDS, NO_CARD)
    market.to_move = choice.number("seat", 0, 1, market.active.seat)
    _check_shape(choice, market)
    market.turned = vec[u8](census.counted(choice.names("cards", CARDS)))
    market.rival_knows = choice.flag("rival_knows")
    market.pool = gathered(census.counted(choice.names("pool", CARDS)))
    market.pool_used = part_of(choice.names("used", CARDS), market.pool, choice.path("used"), "pool")
    market.loose = choice.tally("wares", WARE_NAMES)
    market.ware = choice.name("ware", WARES, NO_WARE)
    market.amount = choice.number("bid" if market.step == BIDDING else "amount", 0, MOST_MONEY, 0)
    market.owed = choice.name("owed", _OPTIONS, NO_OPTION)
    market.borrowed = choice.name("borrowed", CARDS, NO_CARD)
    if market.borrowed != NO_CARD:
        census.counted([market.borrowed])


def check_pending(market: JamboState) -> None:
    """Once the rest of the position is read."""
    question = open_question(market)
    if market.owed != NO_OPTION and (market.owed != THE_CARDS or market.card != CARRIER):
        raise _impossible(market)
    if (market.borrowed != NO_CARD and not is_utility(market.borrowed)) or not question.can_finish(market):
        raise _impossible(market)
    moves = Moves()
    question.offer(market, moves)
    if moves.size == 0:
        raise _impossible(market)


def _check_shape(choice: Fields, market: JamboState) -> None:
    if (market.card == NO_CARD) != (market.step == KEEPING):
        raise _impossible(market)
    if market.step >= FIRST_OWN_STEP and not has_effect(market.card):
        raise _impossible(market)
    shape = open_question(market).steps().get(market.step)
    if shape is None or (shape[0] != EITHER and (shape[0] == RIVAL) != (market.chooser() is market.rival)):
        raise _impossible(market)
    keys = ["step", "seat", "card", *shape[1].split()]
    Fields(choice.table, choice.where, [*keys, "borrowed"] if is_utility(market.card) else keys)


def _impossible(market: JamboState) -> InvalidInput:
    card = "null" if market.card == NO_CARD else CARD_NAMES[market.card]
    return InvalidInput("jambo-impossible-choice", step=STEP_NAMES[market.step], name=card)
