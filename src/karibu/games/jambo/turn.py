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
    state = JamboState(rules, chance, deck, Trader(0, rules.start_gold), Trader(1, rules.start_gold))
    draw_cards(state, state.active, rules.start_hand)
    draw_cards(state, state.rival, rules.start_hand)
    return state


def open_question(state: JamboState) -> Question:
    return _IN_STEP_ORDER[state.step] if state.step < FIRST_OWN_STEP else effect_of(state.card)


def list_moves(state: JamboState, moves: Moves) -> None:
    if state.step == NO_STEP:
        list_actions(state, moves)
    else:
        open_question(state).offer(state, moves)


def apply(state: JamboState, move: Move) -> None:
    verb = verb_of(move)
    if state.step != NO_STEP:
        question = open_question(state)
        state.step = NO_STEP
        question.answer(state, verb, thing_of(move))
    elif verb == END:
        end_turn(state)
        return
    else:
        act(state, verb, thing_of(move))
    if state.step == NO_STEP and state.owed != NO_OPTION:
        effect_of(state.card).resume(state)
    if state.step == NO_STEP:
        _wind_up(state)


def _wind_up(state: JamboState) -> None:
    if state.borrowed != NO_CARD:
        state.deck.discard(state.borrowed)
        state.note("scrap", state.active.seat, state.borrowed)
        state.borrowed = NO_CARD
    state.card = NO_CARD
    state.ware = NO_WARE
    state.amount = 0
    state.to_move = state.active.seat
