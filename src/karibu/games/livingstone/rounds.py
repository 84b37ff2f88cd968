"""The set-up, whose turn comes next, and the boat's way up the river."""

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.state import NOBODY
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import DICE_EACH
from karibu.games.livingstone.rules import LivingstoneRules
from karibu.games.livingstone.scoring import finish, score_column
from karibu.games.livingstone.state import LivingstoneState


def set_up(rules: LivingstoneRules, players: i64, chance: Chance) -> LivingstoneState:
    deck = Deck(rules.all_cards[:], len(rules.all_cards), 0)
    deck.shuffle(chance)
    explorers = vec[Explorer]([Explorer(seat, rules.start_coins, rules.tents) for seat in range(players)])
    state = LivingstoneState(rules, chance, deck, explorers)
    roll(state)
    return state


def roll(state: LivingstoneState) -> None:
    state.dice = state.chance.roll(DICE_EACH * state.players())
    state.note("roll", state.starter, state.dice)


def is_last_round(state: LivingstoneState) -> bool:
    return state.boat == state.rules.columns and not state.boat_stays


def end_turn(state: LivingstoneState) -> None:
    state.acted = False
    seat = state.active.seat
    for _each in range(state.players()):
        seat = state.next_seat(seat)
        if state.can_take_die(state.explorers[seat]):
            state.begin_turn(seat)
            return
    _end_round(state)


def _end_round(state: LivingstoneState) -> None:
    score_column(state)
    if is_last_round(state):
        finish(state)
        return
    if not state.boat_stays:
        state.boat += 1
    state.note("boat-stays" if state.boat_stays else "boat-moves", NOBODY, state.boat)
    state.boat_stays = False
    for explorer in state.explorers:
        explorer.last_die = 0
        explorer.passed = False
    state.starter = state.next_seat(state.starter)
    state.begin_turn(state.starter)
    roll(state)
