"""A turn: one die move, any free moves around it, and its end."""

from mypy_extensions import i64

from karibu.engine.cardset import first, holds, kinds, rest
from karibu.engine.chance import FACES
from karibu.engine.moves import Move, Moves, Reason, thing_of, verb_of
from karibu.engine.state import alone
from karibu.engine.tally import count, one
from karibu.games.livingstone import cards, mine
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.notation import (
    CARD,
    COINS,
    DONATE,
    END,
    FREE,
    MINE,
    NOTHING,
    PASS,
    PLAY,
    SELL,
    TENT,
    die_of,
    is_die_move,
    site,
)
from karibu.games.livingstone.pieces import ANY_ROW, ROWS
from karibu.games.livingstone.rounds import end_turn
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import pitch, why_not_afford, why_not_site


def list_moves(state: LivingstoneState, moves: Moves) -> None:
    explorer = state.active
    if not state.acted:
        list_die_moves(state, explorer, moves)
    if explorer.gems:
        moves.add_pieces(SELL, explorer.gems, 1)
    left = kinds(explorer.hand)
    while left:
        if cards.why_not_play(state, explorer, first(left)) is None:
            moves.add(PLAY, first(left))
        left = rest(left)
    moves.add_amounts(DONATE, 1, explorer.coins)
    if state.acted:
        moves.add(END, NOTHING)
    elif why_not_pass(state) is None:
        moves.add(PASS, NOTHING)


def list_die_moves(state: LivingstoneState, explorer: Explorer, moves: Moves) -> None:
    can_draw = cards.why_not_draw(state) is None
    can_pay = why_not_afford(state, explorer, False) is None
    can_pitch_free = why_not_afford(state, explorer, True) is None
    last_other_row: i64 = ROWS if holds(explorer.hand, ANY_ROW) else 0
    for die in range(explorer.last_die + 1, i64(FACES + 1)):
        if count(state.dice, die - 1) == 0:
            continue
        if can_draw:
            moves.add(CARD, die)
        moves.add(COINS, die)
        moves.add(MINE, die)
        if not (can_pay or can_pitch_free):
            continue
        for other_row in range(last_other_row + 1):
            if why_not_site(state, explorer, site(die, other_row)) is None:
                if can_pay:
                    moves.add(TENT, site(die, other_row))
                if can_pitch_free:
                    moves.add(FREE, site(die, other_row))


def why_not(state: LivingstoneState, move: Move) -> Reason:
    explorer, verb, thing = state.active, verb_of(move), thing_of(move)
    if is_die_move(verb):
        return _why_not_take_die(state, explorer, verb, thing)
    if verb == SELL:
        return None if count(explorer.gems, thing) else "gem-not-held"
    if verb == DONATE:
        return None if 1 <= thing <= explorer.coins else "bad-gift"
    if verb == PLAY:
        return cards.why_not_play(state, explorer, thing) if holds(explorer.hand, thing) else "card-not-held"
    if verb == PASS:
        return why_not_pass(state)
    if state.acted:
        return None
    return "second-die-due" if state.must_act else "die-comes-first"


def why_not_pass(state: LivingstoneState) -> Reason:
    if state.acted:
        return "die-already-taken"
    if state.must_act:
        return "second-die-due"
    return None if state.active.last_die else "first-die-is-due"


def _why_not_take_die(state: LivingstoneState, explorer: Explorer, verb: i64, thing: i64) -> Reason:
    if state.acted:
        return "die-already-taken"
    if count(state.dice, die_of(thing) - 1) == 0:
        return "no-such-die"
    if die_of(thing) <= explorer.last_die:
        return "die-too-low"
    if verb == CARD:
        return cards.why_not_draw(state)
    if verb == COINS or verb == MINE:
        return None
    reason = why_not_site(state, explorer, thing)
    return why_not_afford(state, explorer, verb == FREE) if reason is None else reason


def apply(state: LivingstoneState, move: Move) -> None:
    explorer, verb, thing = state.active, verb_of(move), thing_of(move)
    if is_die_move(verb):
        _take_die(state, explorer, verb, thing)
    elif verb == DONATE:
        explorer.donate(thing)
        state.note("donate", explorer.seat, thing, alone(explorer.seat))
    elif verb == SELL:
        mine.sell(state, explorer, one(thing))
    elif verb == PLAY:
        cards.play(state, explorer, thing)
    else:
        if verb == PASS:
            explorer.passed = True
        state.note("pass" if verb == PASS else "end", explorer.seat)
        end_turn(state)


def _take_die(state: LivingstoneState, explorer: Explorer, verb: i64, thing: i64) -> None:
    die = die_of(thing)
    state.dice -= one(die - 1)
    explorer.last_die = die
    state.acted = True
    state.must_act = False
    if verb == CARD:
        cards.draw(state, explorer, die)
    elif verb == COINS:
        explorer.coins += die
        state.note("coins", explorer.seat, die)
    elif verb == MINE:
        mine.dig(state, explorer, die)
    else:
        pitch(state, explorer, thing, verb == FREE)
