"""The flow of play: the set-up, and each move going to the actions or to the open choice."""

from typing import Final

from librt.vecs import vec

from karibu.engine.cardset import NO_CARD
from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.moves import Move, Moves, thing_of, verb_of
from karibu.games.jambo.actions import act, end_turn, list_actions
from karibu.games.jambo.auction import Bidding
from karibu.games.jambo.cards import NO_WARE
from karibu.games.jambo.drawing import Keeping
from karibu.games.jambo.effects import effect_of
from karibu.games.jambo.handling import draw_cards
from karibu.games.jambo.notation import END, NO_OPTION
from karibu.games.jambo.question import Question
from karibu.games.jambo.reactions import Guarding, Rainmaking
from karibu.games.jambo.rules import JamboRules
from karibu.games.jambo.stands import Storing
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import FIRST_OWN_STEP, NO_STEP
from karibu.games.jambo.trader import Trader
from karibu.games.jambo.utilities import MakingRoom

_IN_STEP_ORDER: Final = vec[Question](
    [Keeping(), Guarding(), Rainmaking(), MakingRoom(), Storing(), Bidding()]
)


def set_up(rules: JamboRules, chance: Chance) -> JamboState:
    deck = Deck(rules.all_cards[:], len(rules.all_cards), 0)
    deck.shuffle(chance)
    market = JamboState(rules, chance, deck, Trader(0, rules.start_gold), Trader(1, rules.start_gold))
    draw_cards(market, market.active, rules.start_hand)
    draw_cards(market, market.rival, rules.start_hand)
    return market


def open_question(market: JamboState) -> Question:
    return _IN_STEP_ORDER[market.step] if market.step < FIRST_OWN_STEP else effect_of(market.card)


def list_moves(market: JamboState, moves: Moves) -> None:
    if market.step == NO_STEP:
        list_actions(market, moves)
    else:
        open_question(market).offer(market, moves)


def apply(market: JamboState, move: Move) -> None:
    verb = verb_of(move)
    if market.step != NO_STEP:
        question = open_question(market)
        market.step = NO_STEP
        question.answer(market, verb, thing_of(move))
    elif verb == END:
        end_turn(market)
        return
    else:
        act(market, verb, thing_of(move))
    if market.step == NO_STEP and market.owed != NO_OPTION:
        effect_of(market.card).resume(market)
    if market.step == NO_STEP:
        _wind_up(market)


def _wind_up(market: JamboState) -> None:
    if market.borrowed != NO_CARD:
        market.deck.discard(market.borrowed)
        market.note("scrap", market.active.seat, market.borrowed)
        market.borrowed = NO_CARD
    market.card = NO_CARD
    market.ware = NO_WARE
    market.amount = 0
    market.to_move = market.active.seat
