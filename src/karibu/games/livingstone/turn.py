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


def list_moves(river: LivingstoneState, moves: Moves) -> None:
    explorer = river.active
    if not river.acted:
        list_die_moves(river, explorer, moves)
    if explorer.gems:
        moves.add_pieces(SELL, explorer.gems, 1)
    left = kinds(explorer.hand)
    while left:
        if cards.why_not_play(river, explorer, first(left)) is None:
            moves.add(PLAY, first(left))
        left = rest(left)
    moves.add_amounts(DONATE, 1, explorer.coins)
    if river.acted:
        moves.add(END, NOTHING)
    elif why_not_pass(river) is None:
        moves.add(PASS, NOTHING)


def list_die_moves(river: LivingstoneState, explorer: Explorer, moves: Moves) -> None:
    can_draw = cards.why_not_draw(river) is None
    can_pay = why_not_afford(river, explorer, False) is None
    can_pitch_free = why_not_afford(river, explorer, True) is None
    last_other_row: i64 = ROWS if holds(explorer.hand, ANY_ROW) else 0
    for die in range(explorer.last_die + 1, i64(FACES + 1)):
        if count(river.dice, die - 1) == 0:
            continue
        if can_draw:
            moves.add(CARD, die)
        moves.add(COINS, die)
        moves.add(MINE, die)
        if not (can_pay or can_pitch_free):
            continue
        for other_row in range(last_other_row + 1):
            if why_not_site(river, explorer, site(die, other_row)) is None:
                if can_pay:
                    moves.add(TENT, site(die, other_row))
                if can_pitch_free:
                    moves.add(FREE, site(die, other_row))


def why_not(river: LivingstoneState, move: Move) -> Reason:
    explorer, verb, thing = river.active, verb_of(move), thing_of(move)
    if is_die_move(verb):
        return _why_not_take_die(river, explorer, verb, thing)
    if verb == SELL:
        return None if count(explorer.gems, thing) else "gem-not-held"
    if verb == DONATE:
        return None if 1 <= thing <= explorer.coins else "bad-gift"
    if verb == PLAY:
        return cards.why_not_play(river, explorer, thing) if holds(explorer.hand, thing) else "card-not-held"
    if verb == PASS:
        return why_not_pass(river)
    if river.acted:
        return None
    return "second-die-due" if river.must_act else "die-comes-first"


def why_not_pass(river: LivingstoneState) -> Reason:
    if river.acted:
        return "die-already-taken"
    if river.must_act:
        return "second-die-due"
    return None if river.active.last_die else "first-die-is-due"


def _why_not_take_die(river: LivingstoneState, explorer: Explorer, verb: i64, thing: i64) -> Reason:
    if river.acted:
        return "die-already-taken"
    if count(river.dice, die_of(thing) - 1) == 0:
        return "no-such-die"
    if die_of(thing) <= explorer.last_die:
        return "die-too-low"
    if verb == CARD:
        return cards.why_not_draw(river)
    if verb == COINS or verb == MINE:
        return None
    reason = why_not_site(river, explorer, thing)
    return why_not_afford(river, explorer, verb == FREE) if reason is None else reason


def apply(river: LivingstoneState, move: Move) -> None:
    explorer, verb, thing = river.active, verb_of(move), thing_of(move)
    if is_die_move(verb):
        _take_die(river, explorer, verb, thing)
    elif verb == DONATE:
        explorer.donate(thing)
        river.note("donate", explorer.seat, thing, alone(explorer.seat))
    elif verb == SELL:
        mine.sell(river, explorer, one(thing))
    elif verb == PLAY:
        cards.play(river, explorer, thing)
    else:
        if verb == PASS:
            explorer.passed = True
        river.note("pass" if verb == PASS else "end", explorer.seat)
        end_turn(river)


def _take_die(river: LivingstoneState, explorer: Explorer, verb: i64, thing: i64) -> None:
    die = die_of(thing)
    river.dice -= one(die - 1)
    explorer.last_die = die
    river.acted = True
    river.must_act = False
    if verb == CARD:
        cards.draw(river, explorer, die)
    elif verb == COINS:
        explorer.coins += die
        river.note("coins", explorer.seat, die)
    elif verb == MINE:
        mine.dig(river, explorer, die)
    else:
        pitch(river, explorer, thing, verb == FREE)
