"""What a client shows beside a view, so that it needs no rule of its own."""

from functools import lru_cache
from typing import cast

from karibu.engine.cardset import listed
from karibu.engine.errors import RefusedMove
from karibu.engine.moves import Moves, move_of, thing_of, verb_of
from karibu.engine.tally import lacking, named, total
from karibu.games.jambo.actions import end_bonus, end_would_close, is_last_turn, why_not_act
from karibu.games.jambo.animals import why_not_use_borrowed
from karibu.games.jambo.card_list import OTHER_LOTS, CardList
from karibu.games.jambo.cards import (
    CARD_NAMES,
    DANCER,
    WARE_CARDS_IN_BOX,
    WARE_NAMES,
    is_animal,
    is_utility,
)
from karibu.games.jambo.effects import effect_of, has_effect
from karibu.games.jambo.guide_types import Batch, Family, JamboGuide, Lot, Picking, Prices, Zone
from karibu.games.jambo.notation import (
    BID,
    BUY,
    DISCARD,
    DONE,
    DRAW,
    END,
    GIVE_CARD,
    GIVE_WARE,
    NOTHING,
    PLAY,
    SCRAP,
    SELL,
    STORE,
    TAKE_CARD,
    TAKE_WARE,
    USE,
)
from karibu.games.jambo.question import FROM_DISCARDS, FROM_HAND, FROM_STAND, FROM_UTILITIES
from karibu.games.jambo.reactions import REACTIONS
from karibu.games.jambo.refusals import refusal
from karibu.games.jambo.stands import SIXTH_SPACE_FEE, room_for_wares, sixth_space_fee
from karibu.games.jambo.state import PLAY_PHASE, JamboState
from karibu.games.jambo.steps import (
    DISCARDING,
    FIRST_OWN_STEP,
    GIVING_CARD,
    GIVING_WARE,
    MAKING_ROOM,
    NO_STEP,
    PAYING,
    SCRAPPING,
    STEP_NAMES,
    STORING,
    TAKING_CARD,
    TAKING_WARE,
    USING,
)
from karibu.games.jambo.trade import buying_price, selling_price, stand_price, why_not_buy, why_not_sell
from karibu.games.jambo.trader import LARGE_STAND_SPACES, MOST_UTILITIES, SMALL_STAND_SPACES, Trader
from karibu.games.jambo.turn import apply, list_moves

_PICKING_VERBS = (DISCARD, SCRAP, TAKE_CARD, GIVE_CARD, TAKE_WARE, GIVE_WARE, STORE)
# The steps that pick among the chooser's own pieces.
_OWN_PICKS: dict[int, tuple[str, Zone]] = {
    MAKING_ROOM: ("scrap", "utilities"),
    SCRAPPING: ("scrap", "utilities"),
    GIVING_WARE: ("give", "stand"),
    GIVING_CARD: ("give", "hand"),
    DISCARDING: ("discard", "hand"),
    PAYING: ("discard", "hand"),
}


def family(card: str) -> Family:
    if card in WARE_CARDS_IN_BOX or card in OTHER_LOTS:
        return "ware"
    number = CARD_NAMES.index(card)
    if card == "small-stand":
        return "stand"
    return "animal" if is_animal(number) else "utility" if is_utility(number) else "person"


def lot_named(card: str) -> list[str]:
    return WARE_NAMES if card == "all-six" else card.split("+")


@lru_cache(maxsize=64)
def _families(cards: CardList) -> dict[str, Family]:
    return {card: family(card) for card in cards.names}


@lru_cache(maxsize=64)
def _wares_of(cards: CardList) -> dict[str, list[str]]:
    return {name: lot_named(name) for name in cards.names if family(name) == "ware"}


_AUCTIONS = [
    name for card, name in enumerate(CARD_NAMES) if has_effect(card) and effect_of(card).opens_auction()
]


def guide(state: JamboState, seat: int) -> JamboGuide:
    facts: JamboGuide = {
        "figures": dict(state.rules.amounts.table),
        "goal_gold": state.rules.goal_gold,
        "actions": state.rules.actions,
        "spaces": [state.trader(0).spaces(), state.trader(1).spaces()],
        "sixth_space_fee": SIXTH_SPACE_FEE,
        "stand_price": stand_price(state),
        "end_bonus": end_bonus(state),
        "end_closes": end_would_close(state),
        "last_turn": is_last_turn(state),
        "prompt": _prompt(state),
        "picking": _picking(state),
        "families": _families(state.rules.cards),
        "reactions": list(REACTIONS),
        "auctions": _AUCTIONS,
        "wares_of": _wares_of(state.rules.cards),
        "unstored": _unstored(state) if seat == state.to_move and seat >= 0 else {},
        "lots": {},
        "refusals": {},
        "prices": _printed_prices(state),
        "places": {"large": LARGE_STAND_SPACES, "small": SMALL_STAND_SPACES, "utilities": MOST_UTILITIES},
        "ends_drawing": [],
        "batches": [],
    }
    if seat >= 0:
        trader = state.trader(seat)
        hand = listed(trader.hand, state.rules.cards.names)
        facts["lots"] = {card: _lot(state, trader, card) for card in hand if family(card) == "ware"}
    if seat == state.to_move and state.step == NO_STEP and seat >= 0:
        facts["refusals"] = _refusals(state)
        facts["ends_drawing"] = _ending_drawing(state)
    elif seat == state.to_move and seat >= 0:
        facts["refusals"] = _borrowed_refusal(state)
        facts["batches"] = _batches(state)
    return facts


def _prompt(state: JamboState) -> str | None:
    """The id of the message that says what the open choice asks."""
    if state.step == NO_STEP:
        return None
    card = f"{CARD_NAMES[state.card]}-" if state.step >= FIRST_OWN_STEP else ""
    return f"jambo-prompt-{card}{STEP_NAMES[state.step]}"


def _picking(state: JamboState) -> Picking | None:
    chooser = state.chooser().seat
    picking: Picking = {"verb": "store", "zone": "middle", "seat": None, "whole_kind": False, "among": []}
    if state.step in _OWN_PICKS:
        picking["verb"], picking["zone"] = _OWN_PICKS[state.step]
        picking["seat"] = chooser
        picking["whole_kind"] = state.step == GIVING_WARE and effect_of(state.card).gives_whole_kind()
    elif state.step in (TAKING_WARE, TAKING_CARD):
        zone = effect_of(state.card).takes_from()
        picking["verb"], picking["zone"] = "take", cast(Zone, zone)
        if zone in (FROM_HAND, FROM_STAND, FROM_UTILITIES):
            picking["seat"] = 1 - chooser
        elif zone == FROM_DISCARDS:
            picking["among"] = [CARD_NAMES[thing_of(move)] for move in _legal_moves(state)]
    elif state.step != STORING:
        return None
    return picking


def _unstored(state: JamboState) -> dict[str, int]:
    trader, unstored = state.chooser(), {}
    for move in _legal_moves(state):
        wares, price = _purchase(state, verb_of(move), thing_of(move))
        if wares and (spare := wares - room_for_wares(trader, trader.gold - price)) > 0:
            unstored[state.rules.cards.notation.text(move)] = spare
    return unstored


def _purchase(state: JamboState, verb: int, thing: int) -> tuple[int, int]:
    """How many wares a legal move would bring to be stored, and the gold that it pays for them."""
    if verb == BID:
        return total(state.loose), thing
    if verb == USE or (verb == PLAY and has_effect(thing) and not is_utility(thing)):
        return effect_of(thing).purchase(state)
    return 0, 0


def _lot(state: JamboState, trader: Trader, name: str) -> Lot:
    card = state.rules.cards.names.index(name)
    lot = state.rules.lots[card]
    if state.wise_men and (trader is not state.active or state.card == DANCER):
        # A Wise Man helps neither the rival nor the Dancer.
        state = state.copy(state.chance)
        state.wise_men = 0
    return {
        "buy": buying_price(state, card),
        "sell": selling_price(state, card),
        "fee": sixth_space_fee(trader, total(lot)),
        "held": named(lot - lacking(trader.wares, lot), WARE_NAMES),
        "buyable": why_not_buy(state, trader, card) is None,
        "sellable": why_not_sell(state, trader, card) is None,
    }


def _refusals(state: JamboState) -> dict[str, RefusedMove]:
    """Why each action that the player might try is not allowed."""
    tries = [(DRAW, NOTHING)]
    for name in listed(state.active.hand, state.rules.cards.names):
        verbs = (BUY, SELL) if family(name) == "ware" else (PLAY,)
        tries += [(verb, state.rules.cards.names.index(name)) for verb in verbs]
    tries += [
        (USE, state.rules.cards.names.index(name))
        for name in listed(state.active.utilities, state.rules.cards.names)
    ]
    refused = [move_of(verb, card) for verb, card in tries if why_not_act(state, verb, card)]
    return _explained(state, refused)


def _borrowed_refusal(state: JamboState) -> dict[str, RefusedMove]:
    refused = state.step == USING and why_not_use_borrowed(state)
    return _explained(state, [move_of(USE, state.borrowed)] if refused else [])


def _explained(state: JamboState, refused: list[int]) -> dict[str, RefusedMove]:
    errors = {state.rules.cards.notation.text(move): refusal(state, move) for move in refused}
    return {text: {"code": error.code, "values": error.values} for text, error in errors.items()}


def _printed_prices(state: JamboState) -> dict[str, Prices]:
    rules = state.rules
    return {
        rules.cards.names[card]: {"buy": rules.buying_prices[card], "sell": rules.selling_prices[card]}
        for card in rules.cards.ware_cards
    }


def _legal_moves(state: JamboState) -> list[int]:
    moves = Moves()
    list_moves(state, moves)
    return [moves.at(place) for place in range(moves.size)]


def _ending_drawing(state: JamboState) -> list[str]:
    """The actions that give up a draw which is still allowed."""
    moves = _legal_moves(state)
    if move_of(DRAW, NOTHING) not in moves:
        return []
    ending = []
    for move in moves:
        trial = state.copy(state.chance)
        if verb_of(move) != END:
            apply(trial, move)
        if trial.phase == PLAY_PHASE:
            ending.append(state.rules.cards.notation.text(move))
    return ending


def _batches(state: JamboState) -> list[Batch]:
    """The ways to settle a choice that is asked piece by piece, for a client that confirms once.

    None depends on which pieces are picked, so one trial finds them all.
    """
    trial = state.copy(state.chance)
    chooser, gold = trial.chooser(), state.chooser().gold
    batches: list[Batch] = []
    count = 0
    while (trial.step, trial.to_move) == (state.step, state.to_move):
        moves = _legal_moves(trial)
        picks = [move for move in moves if verb_of(move) in _PICKING_VERBS]
        if move_of(DONE, NOTHING) in moves and (picks or count):
            batches.append({"count": count, "gold": chooser.gold - gold, "done": True})
        if not picks:
            return batches
        apply(trial, picks[0])
        count += 1
    return [*batches, {"count": count, "gold": chooser.gold - gold, "done": False}]
