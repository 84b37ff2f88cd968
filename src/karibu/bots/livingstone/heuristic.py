"""Livingstone by rules of thumb: each move is rated by the points that it seems to gain."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.livingstone.appraisal import Appraisal, is_money_race
from karibu.bots.livingstone.heuristic_weights import HeuristicWeights
from karibu.bots.policy import Policy
from karibu.engine.cardset import Card, holds
from karibu.engine.moves import Move, thing_of, verb_of
from karibu.engine.state import State
from karibu.engine.tally import from_kind, one, total
from karibu.games.livingstone import notation, pieces
from karibu.games.livingstone.cards import coins_of
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.notation import OWN_ROW, die_of, is_die_move, other_row_of, row_of
from karibu.games.livingstone.pieces import FIRST_GEM
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import GEM_POINTS
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_NEVER: Final = -1000.0
# Free moves that are worth making come before the die move and the end of the turn, the gift last of them.
_FIRST: Final = 1000.0
_BEFORE_ENDING: Final = 1.0


@final
class LivingstoneHeuristic(Policy):
    def __init__(self, figures: dict[str, float]) -> None:
        self._weights = HeuristicWeights(figures)
        self._appraisal: Appraisal | None = None

    def prepare(self, state: State) -> None:
        self._appraisal = Appraisal(cast(LivingstoneState, state), self._weights)

    def rate(self, move: Move) -> float:
        appraisal, verb, thing = self._appraisal, verb_of(move), thing_of(move)
        assert appraisal is not None
        if is_die_move(verb):
            return _rate_die_move(appraisal, verb, thing) + appraisal.further_dice(die_of(thing))
        if verb == notation.DONATE:
            return _BEFORE_ENDING if appraisal.state.acted and thing == appraisal.gift() else _NEVER
        if verb == notation.SELL:
            return _FIRST + float(thing) if _should_sell(appraisal, thing) else _NEVER
        if verb == notation.PLAY:
            return 2.0 * _FIRST if _should_play(appraisal, thing) else _NEVER
        return 0.0 if verb == notation.END else _NEVER


def _rate_die_move(appraisal: Appraisal, verb: i64, thing: i64) -> float:
    state, weights = appraisal.state, appraisal.weights
    if verb == notation.CARD:
        return weights.card * (0.6 if is_last_round(state) else 1.0) + appraisal.gaining(weights.card_coins)
    if verb == notation.COINS:
        return appraisal.gaining(float(thing))
    if verb == notation.MINE:
        stones = total(state.bag)
        share = float(min(thing, stones)) / float(max(stones, i64(1)))
        gems = share * float(total(from_kind(state.bag, FIRST_GEM)))
        return weights.gem * gems + appraisal.gaining(
            (1.0 if is_money_race(state) else weights.mining) * share * float(worth(state, state.bag))
        )
    points = appraisal.tent_points(row_of(thing))
    held_card = weights.tent_card * min(1.0, appraisal.rounds_left / 3.0)
    if other_row_of(thing) != OWN_ROW:
        points -= held_card
    return (
        points - held_card if verb == notation.FREE else points + appraisal.gaining(-float(tent_price(state)))
    )


def _is_short_of_a_tent(appraisal: Appraisal) -> bool:
    return not appraisal.state.acted and appraisal.me.coins < tent_price(appraisal.state)


def _should_sell(appraisal: Appraisal, gem: i64) -> bool:
    coins = worth(appraisal.state, one(gem))
    if is_last_round(appraisal.state) and appraisal.state.acted:
        return coins > 0 and -appraisal.gaining(-float(coins)) > float(GEM_POINTS)
    saving_up = holds(appraisal.me.hand, pieces.MARKET) or holds(appraisal.me.hand, pieces.COLLECTOR)
    return coins > 1 and (_is_short_of_a_tent(appraisal) or not saving_up)


def _should_play(appraisal: Appraisal, card: Card) -> bool:
    state, me = appraisal.state, appraisal.me
    last_chance = is_last_round(state) and state.acted
    if card == pieces.BOAT_STAYS:
        return state.acted and appraisal.column_lead() >= appraisal.weights.worth_staying
    if coins_of(card):
        return last_chance or _is_short_of_a_tent(appraisal)
    if card == pieces.MARKET:
        return last_chance or float(total(me.gems)) >= appraisal.weights.full_pouch
    if card == pieces.COLLECTOR:
        gain = float(state.rules.collector_points * total(me.gems)) + appraisal.gaining(
            -float(worth(state, me.gems))
        )
        return gain > (0.0 if last_chance else appraisal.weights.full_pouch)
    return True
