"""Drawing a card, and what each does when it is played."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.cardset import Card, copies, first, kinds, rest, with_card, without
from karibu.engine.moves import Reason
from karibu.engine.state import NOBODY, alone
from karibu.engine.tally import total
from karibu.games.livingstone import mine
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import (
    ANY_ROW,
    BOAT_STAYS,
    CARD_NAMES,
    COLLAPSE,
    COLLECTOR,
    FREE_TENT,
    MARKET,
    SECOND_DIE,
)
from karibu.games.livingstone.state import LivingstoneState


def _amounts(prefix: str) -> list[int]:
    return [int(name.removeprefix(prefix)) if name.startswith(prefix) else 0 for name in CARD_NAMES]


_POINTS: Final = vec[i64](_amounts("points-"))
_COINS: Final = vec[i64](_amounts("coins-"))


def points_of(card: Card) -> i64:
    return _POINTS[card]


def coins_of(card: Card) -> i64:
    return _COINS[card]


def points_in_hand(explorer: Explorer) -> i64:
    return _in_hand(explorer, _POINTS)


def coins_in_hand(explorer: Explorer) -> i64:
    return _in_hand(explorer, _COINS)


def _in_hand(explorer: Explorer, amounts: vec[i64]) -> i64:
    held: i64 = 0
    left = kinds(explorer.hand)
    while left:
        held += copies(explorer.hand, first(left)) * amounts[first(left)]
        left = rest(left)
    return held


def why_not_draw(state: LivingstoneState) -> Reason:
    return None if state.deck.drawable() else "no-card-left"


def draw(state: LivingstoneState, explorer: Explorer, die: i64) -> None:
    deck = state.deck
    if deck.size == 0:
        deck.remake(state.chance)
        state.note("shuffle", NOBODY, deck.size)
    card = deck.lift()
    if card == COLLAPSE:
        deck.discard(card)
        mine.collapse(state)
        state.note("collapse", explorer.seat, die)
    else:
        explorer.hand = with_card(explorer.hand, card)
        state.note("card", explorer.seat, card, die, alone(explorer.seat))


def spend(state: LivingstoneState, explorer: Explorer, card: Card) -> None:
    explorer.hand = without(explorer.hand, card)
    if card == BOAT_STAYS:
        state.boxed += 1
    else:
        state.deck.discard(card)
    state.note("play", explorer.seat, card)


def why_not_play(state: LivingstoneState, explorer: Explorer, card: Card) -> Reason:
    if card == FREE_TENT or card == ANY_ROW:
        return "only-with-a-tent"
    if card == BOAT_STAYS and state.boat_stays:
        return "boat-already-stays"
    if card == SECOND_DIE and not state.acted:
        return "die-comes-first"
    if card == SECOND_DIE and not state.can_take_die(explorer):
        return "no-higher-die"
    if (card == MARKET or card == COLLECTOR) and not explorer.gems:
        return "needs-gem"
    return None


def play(state: LivingstoneState, explorer: Explorer, card: Card) -> None:
    spend(state, explorer, card)
    points = points_of(card)
    if card == BOAT_STAYS:
        state.boat_stays = True
    elif card == SECOND_DIE:
        state.acted = False
        state.must_act = True
    elif coins_of(card):
        explorer.coins += coins_of(card)
        state.note("earn", explorer.seat, coins_of(card))
    elif card == MARKET:
        points = state.rules.market_points * total(explorer.gems)
        mine.sell(state, explorer, explorer.gems)
    elif card == COLLECTOR:
        points = state.rules.collector_points * total(explorer.gems)
        state.note("hand-in", explorer.seat, explorer.gems)
        mine.set_aside(state, explorer, explorer.gems)
    if points:
        explorer.score += points
        state.note("score", explorer.seat, points)
