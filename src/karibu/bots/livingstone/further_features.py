"""What the large net is told of a Livingstone position, after what the small one is.

A change here needs new weights.
"""

import math
from typing import Final

from mypy_extensions import i64

from karibu.bots.evaluator import squashed
from karibu.bots.livingstone.appraisal import is_money_race
from karibu.bots.livingstone.features import Describer
from karibu.bots.net.value_net import Features
from karibu.engine.chance import FACES
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, one, total
from karibu.games.livingstone.cards import coins_of, points_of
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.pieces import MOST_PLAYERS, ROWS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import tents_in_row
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_SEAT_PLACES: Final = 13
_MOST_DICE_SOLVED: Final = 4


def describe_further(
    earlier: LivingstoneState, state: LivingstoneState, reckoned: Describer, out: Features
) -> None:
    """`reckoned` has just described the same position."""
    me = state.explorers[earlier.to_move]
    # Dice that the option itself rolled are not known yet.
    dice = state.dice if state.starter == earlier.starter else i64(0)
    _describe_rules(state, me, out)
    _describe_rows(state, me, reckoned.rounds_left, out)
    _describe_seats(state, me, dice, reckoned, out)
    _describe_queen(state, me, dice, reckoned, out)


def _describe_rules(state: LivingstoneState, me: Explorer, out: Features) -> None:
    """As differences from about the standard values."""
    rules = state.rules
    for row in range(i64(ROWS)):
        out.amount(max(i64(-12), min(rules.row_bonuses[row] - (12 - 2 * row), i64(40))))
    later: i64 = 0
    for column in range(state.boat, rules.columns):
        later += rules.tent_prices[column]
    out.amount(min(4 * later // max(rules.columns - state.boat, i64(1)), i64(60)))
    out.amount(min(rules.tent_prices[min(state.boat, rules.columns - 1)], i64(15)))
    out.amount(min(rules.tent_prices[rules.columns - 1], i64(15)))
    out.level(tent_price(state), 0, 7)
    out.level(me.tents, 0, 9)
    out.amount(max(i64(-12), min(me.tents - 1 - (rules.columns - state.boat), i64(6))))
    out.amount(rules.market_points - 1)
    out.amount(rules.collector_points - 2)
    points: i64 = 0
    coins: i64 = 0
    for card in rules.all_cards:
        points, coins = points + points_of(i64(card)), coins + coins_of(i64(card))
    cards = max(i64(len(rules.all_cards)), i64(1))
    out.amount(min(27 * points // cards - 18, i64(60)))
    out.amount(min(27 * coins // cards - 20, i64(60)))
    out.amount(min(60 * worth(state, rules.stones) // max(total(rules.stones), i64(1)) - 70, i64(100)) >> 1)


def _describe_rows(state: LivingstoneState, me: Explorer, rounds_left: float, out: Features) -> None:
    """What one more tent in each row would add to my share of its bonus, and what a rival's would take."""
    doubt, to_gain, to_lose = 0.25 + 0.13 * rounds_left, 0.0, 0.0
    for row in range(i64(1), i64(ROWS + 1)):
        tents, bonus = tents_in_row(state, row), float(state.rules.row_bonuses[row - 1])
        most: i64 = 0
        for seat in range(state.players()):
            most = max(most, i64(0) if seat == me.seat else count(tents, seat))
        lead = float(count(tents, me.seat) - most)
        held = bonus * squashed(lead / doubt) if count(tents, me.seat) else 0.0
        gain = bonus * squashed((lead + 1.0) / doubt) - held
        free = state.tent_owner(state.boat, row) == NOBODY
        reachable = free and row > me.last_die and count(state.dice, row - 1) > 0 and me.last_die > 0
        out.about(2.0 * held)
        out.about(2.0 * gain)
        out.about(gain + float(row) if reachable and me.coins >= tent_price(state) else 0.0)
        out.flag(free)
        to_gain += gain
        to_lose += held - bonus * squashed((lead - 1.0) / doubt) if count(tents, me.seat) else 0.0
    out.about(to_gain * min(rounds_left, 4.0) / 4.0)
    out.about(to_lose * min(rounds_left, 4.0) / 4.0)


def _describe_seats(
    state: LivingstoneState, me: Explorer, dice: Tally, reckoned: Describer, out: Features
) -> None:
    """The rivals in the order of play, and the dice that they may take."""
    for face in range(i64(FACES)):
        out.amount(count(dice, face))
    out.level(me.last_die, 0, FACES)
    seat = me.seat
    for _each in range(state.players() - 1):
        seat = state.next_seat(seat)
        rival = state.explorers[seat]
        higher = state.dice_above(rival.last_die) if dice and not rival.passed else i64(0)
        out.level(rival.last_die if higher else i64(FACES), 0, FACES)
        out.amount(total(higher))
        out.amount(_highest(higher))
        out.flag(rival.money() + worth(state, rival.gems) < tent_price(state))
        out.amount(min(rival.tents, i64(12)))
        out.about(max(-40.0, min(reckoned.points[me.seat] - reckoned.points[seat], 40.0)))
        out.about(max(-30.0, min(reckoned.means[me.seat] - reckoned.means[seat], 30.0)))
    out.skip((MOST_PLAYERS - state.players()) * _SEAT_PLACES)


def _describe_queen(
    state: LivingstoneState, me: Explorer, dice: Tally, reckoned: Describer, out: Features
) -> None:
    """The contest of gifts and that of points, each as a lead in units of what may yet change."""
    poorest, richest, best = 1.0e6, -1.0e6, -1.0e6
    for seat in range(state.players()):
        if seat != me.seat:
            poorest, richest = min(poorest, reckoned.means[seat]), max(richest, reckoned.means[seat])
            best = max(best, reckoned.points[seat])
    favour, race = float(state.rules.queen_favour), is_money_race(state)
    pips = float(_pips_ahead(state, me, dice))
    money = reckoned.means[me.seat] - (richest if favour > 0.0 else poorest)
    points = reckoned.points[me.seat] - best
    doubt = math.sqrt(reckoned.rounds_left + (0.5 if dice else 1.0))
    sureness = (money + (pips if race else 0.5 * pips)) / doubt
    favoured = favour * (2.0 * squashed(sureness / 4.0) - 1.0)
    out.about(pips)
    out.flag(race)
    out.about(max(-60.0, min(4.0 * sureness, 60.0)) if race else 0.0)
    out.flag(favour > 0.0)
    out.about(favour / 2.0)
    out.about(2.0 * favoured)
    out.about(max(-60.0, min(4.0 * (points + favoured + pips) / doubt, 60.0)) if favour > 0.0 else 0.0)
    out.about(max(-40.0, min(4.0 * sureness, 40.0)) if favour > 0.0 else 0.0)
    usual = not race and favour == 0.0
    out.about(max(-40.0, min(4.0 * sureness, 40.0)) if usual else 0.0)
    out.about(max(-60.0, min(4.0 * points / doubt, 60.0)) if usual else 0.0)
    out.about(max(-20.0, min(points, 20.0)) if is_last_round(state) and not race else 0.0)
    out.level(i64(math.floor(max(-9.0, min(money, 9.0)))) if is_last_round(state) else i64(10), -9, 10)


def _pips_ahead(state: LivingstoneState, me: Explorer, dice: Tally) -> i64:
    """With two players, how many more pips I get of this round's dice, if both take them as best they can."""
    if state.players() != 2 or total(dice) > _MOST_DICE_SOLVED:
        return 0
    rival = state.explorers[1 - me.seat]
    mine = i64(FACES) if me.passed else me.last_die
    theirs = i64(FACES) if rival.passed else rival.last_die
    if (state.active is me) != state.acted:
        return _best_lead(dice, mine, theirs)
    return -_best_lead(dice, theirs, mine)


def _best_lead(dice: Tally, last: i64, rivals_last: i64) -> i64:
    if _highest(dice) <= last:
        return -_best_lead(dice, rivals_last, last) if _highest(dice) > rivals_last else i64(0)
    best: i64 = -100
    for face in range(last + 1, i64(FACES + 1)):
        if count(dice, face - 1):
            best = max(best, face - _best_lead(dice - one(face - 1), rivals_last, face))
    return best


def _highest(dice: Tally) -> i64:
    face: i64 = FACES
    while face > 0 and count(dice, face - 1) == 0:
        face -= 1
    return face
