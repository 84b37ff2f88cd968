"""Livingstone by rules of thumb: each move is rated by the points that it seems to gain."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.livingstone.appraisal import Appraisal, Taste
from karibu.bots.policy import Policy
from karibu.engine.cardset import Card, holds
from karibu.engine.moves import Move, thing_of, verb_of
from karibu.engine.state import State
from karibu.engine.tally import from_kind, one, total
from karibu.games.livingstone import notation, pieces
from karibu.games.livingstone.cards import COLLECTOR_POINTS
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
class LivingstoneThumb(Policy):
    def __init__(self, figures: dict[str, float]) -> None:
        self._taste = Taste(figures)
        self._eye: Appraisal | None = None

    def study(self, state: State) -> None:
        self._eye = Appraisal(cast(LivingstoneState, state), self._taste)

    def rate(self, move: Move) -> float:
        eye, verb, thing = self._eye, verb_of(move), thing_of(move)
        assert eye is not None
        if is_die_move(verb):
            return _rate_die_move(eye, verb, thing) + eye.further_dice(die_of(thing))
        if verb == notation.DONATE:
            return _BEFORE_ENDING if eye.river.acted and thing == eye.gift() else _NEVER
        if verb == notation.SELL:
            return _FIRST + float(thing) if _should_sell(eye, thing) else _NEVER
        if verb == notation.PLAY:
            return 2.0 * _FIRST if _should_play(eye, thing) else _NEVER
        return 0.0 if verb == notation.END else _NEVER


def _rate_die_move(eye: Appraisal, verb: i64, thing: i64) -> float:
    river, taste = eye.river, eye.taste
    if verb == notation.CARD:
        return taste.card * (0.6 if is_last_round(river) else 1.0) + eye.gaining(taste.card_coins)
    if verb == notation.COINS:
        return eye.gaining(float(thing))
    if verb == notation.MINE:
        stones = total(river.bag)
        share = float(min(thing, stones)) / float(max(stones, i64(1)))
        gems = share * float(total(from_kind(river.bag, FIRST_GEM)))
        return taste.gem * gems + eye.gaining(
            (1.0 if river.players() == 2 else taste.mining) * share * float(worth(river, river.bag))
        )
    points = eye.tent_points(row_of(thing))
    held_card = taste.tent_card * min(1.0, eye.rounds_left / 3.0)
    if other_row_of(thing) != OWN_ROW:
        points -= held_card
    return points - held_card if verb == notation.FREE else points + eye.gaining(-float(tent_price(river)))


def _is_short_of_a_tent(eye: Appraisal) -> bool:
    return not eye.river.acted and eye.me.coins < tent_price(eye.river)


def _should_sell(eye: Appraisal, gem: i64) -> bool:
    coins = worth(eye.river, one(gem))
    if is_last_round(eye.river) and eye.river.acted:
        return coins > 0 and -eye.gaining(-float(coins)) > float(GEM_POINTS)
    saving_up = holds(eye.me.hand, pieces.MARKET) or holds(eye.me.hand, pieces.COLLECTOR)
    return coins > 1 and (_is_short_of_a_tent(eye) or not saving_up)


def _should_play(eye: Appraisal, card: Card) -> bool:
    river, me = eye.river, eye.me
    last_chance = is_last_round(river) and river.acted
    if card == pieces.BOAT_STAYS:
        return river.acted and eye.column_lead() >= eye.taste.worth_staying
    if card == pieces.COINS_5:
        return last_chance or _is_short_of_a_tent(eye)
    if card == pieces.MARKET:
        return last_chance or float(total(me.gems)) >= eye.taste.full_pouch
    if card == pieces.COLLECTOR:
        gain = float(COLLECTOR_POINTS * total(me.gems)) + eye.gaining(-float(worth(river, me.gems)))
        return gain > (0.0 if last_chance else eye.taste.full_pouch)
    return True
