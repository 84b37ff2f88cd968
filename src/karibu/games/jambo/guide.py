"""What a client shows beside a view, so that it needs no rule of its own."""

from karibu.engine.cardset import listed
from karibu.engine.moves import Moves, move_of, verb_of
from karibu.engine.state import Json
from karibu.engine.tally import lacking, named, total
from karibu.games.jambo.actions import end_bonus, end_would_close, is_last_turn, why_not_act
from karibu.games.jambo.animals import why_not_use_borrowed
from karibu.games.jambo.cards import CARD_NAMES, WARE_CARDS_IN_BOX, WARE_NAMES, is_animal, is_utility, lot_of
from karibu.games.jambo.notation import (
    BUY,
    DISCARD,
    DONE,
    DRAW,
    END,
    GIVE_CARD,
    GIVE_WARE,
    NOTATION,
    NOTHING,
    PLAY,
    SCRAP,
    SELL,
    STORE,
    TAKE_CARD,
    TAKE_WARE,
    USE,
)
from karibu.games.jambo.refusals import refusal
from karibu.games.jambo.stands import SIXTH_SPACE_FEE, sixth_space_fee
from karibu.games.jambo.state import PLAY_PHASE, JamboState
from karibu.games.jambo.steps import FIRST_OWN_STEP, NO_STEP, STEP_NAMES, USING
from karibu.games.jambo.trade import buying_price, selling_price, stand_price, why_not_buy, why_not_sell
from karibu.games.jambo.trader import LARGE_STAND_SPACES, MOST_UTILITIES, SMALL_STAND_SPACES, Trader
from karibu.games.jambo.turn import apply, list_moves

_PICKING_VERBS = (DISCARD, SCRAP, TAKE_CARD, GIVE_CARD, TAKE_WARE, GIVE_WARE, STORE)


def family(card: str) -> str:
    number = CARD_NAMES.index(card)
    if card in WARE_CARDS_IN_BOX:
        return "ware"
    if card == "small-stand":
        return "stand"
    return "animal" if is_animal(number) else "utility" if is_utility(number) else "person"


def guide(state: JamboState, seat: int) -> Json:
    facts: Json = {
        "goal_gold": state.rules.goal_gold,
        "actions": state.rules.actions,
        "spaces": [state.trader(0).spaces(), state.trader(1).spaces()],
        "sixth_space_fee": SIXTH_SPACE_FEE,
        "stand_price": stand_price(state),
        "end_bonus": end_bonus(state),
        "end_closes": end_would_close(state),
        "last_turn": is_last_turn(state),
        "prompt": _prompt(state),
        "lots": {},
        "refusals": {},
        "prices": _printed_prices(state),
        "places": {"large": LARGE_STAND_SPACES, "small": SMALL_STAND_SPACES, "utilities": MOST_UTILITIES},
        "ends_drawing": [],
        "batches": [],
    }
    if seat >= 0:
        trader = state.trader(seat)
        hand = listed(trader.hand, CARD_NAMES)
        facts["lots"] = {card: _lot(state, trader, card) for card in hand if card in WARE_CARDS_IN_BOX}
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


def _lot(state: JamboState, trader: Trader, name: str) -> Json:
    card = CARD_NAMES.index(name)
    lot, own_turn = lot_of(card), trader is state.active
    return {
        "buy": buying_price(state, card) if own_turn else state.rules.buying_prices[card],
        "sell": selling_price(state, card) if own_turn else state.rules.selling_prices[card],
        "fee": sixth_space_fee(trader, total(lot)),
        "held": named(lot - lacking(trader.wares, lot), WARE_NAMES),
        "buyable": why_not_buy(state, trader, card) is None,
        "sellable": why_not_sell(trader, card) is None,
    }


def _refusals(state: JamboState) -> Json:
    """Why each action that the player might try is not allowed."""
    tries = [(DRAW, NOTHING)]
    for name in listed(state.active.hand, CARD_NAMES):
        verbs = (BUY, SELL) if name in WARE_CARDS_IN_BOX else (PLAY,)
        tries += [(verb, CARD_NAMES.index(name)) for verb in verbs]
    tries += [(USE, CARD_NAMES.index(name)) for name in listed(state.active.utilities, CARD_NAMES)]
    refused = [move_of(verb, card) for verb, card in tries if why_not_act(state, verb, card)]
    return _explained(state, refused)


def _borrowed_refusal(state: JamboState) -> Json:
    refused = state.step == USING and why_not_use_borrowed(state)
    return _explained(state, [move_of(USE, state.borrowed)] if refused else [])


def _explained(state: JamboState, refused: list[int]) -> Json:
    errors = {NOTATION.text(move): refusal(state, move) for move in refused}
    return {text: {"code": error.code, "values": error.values} for text, error in errors.items()}


def _printed_prices(state: JamboState) -> Json:
    rules = state.rules
    return {
        name: {"buy": rules.buying_prices[card], "sell": rules.selling_prices[card]}
        for card, name in enumerate(WARE_CARDS_IN_BOX)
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
            ending.append(NOTATION.text(move))
    return ending


def _batches(state: JamboState) -> list[Json]:
    """The ways to settle a choice that is asked piece by piece, for a client that confirms once.

    Each has the `count` of pieces, the `gold` that they gain or cost, and whether `done` must follow them.
    None of these depends on which pieces are picked, so one trial finds them all.
    """
    trial = state.copy(state.chance)
    chooser, gold = trial.chooser(), state.chooser().gold
    batches: list[Json] = []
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
