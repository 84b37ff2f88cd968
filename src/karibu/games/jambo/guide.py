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


def guide(market: JamboState, seat: int) -> Json:
    facts: Json = {
        "goal_gold": market.rules.goal_gold,
        "actions": market.rules.actions,
        "spaces": [market.trader(0).spaces(), market.trader(1).spaces()],
        "sixth_space_fee": SIXTH_SPACE_FEE,
        "stand_price": stand_price(market),
        "end_bonus": end_bonus(market),
        "end_closes": end_would_close(market),
        "last_turn": is_last_turn(market),
        "prompt": _prompt(market),
        "lots": {},
        "refusals": {},
        "prices": _printed_prices(market),
        "places": {"large": LARGE_STAND_SPACES, "small": SMALL_STAND_SPACES, "utilities": MOST_UTILITIES},
        "ends_drawing": [],
        "batches": [],
    }
    if seat >= 0:
        trader = market.trader(seat)
        hand = listed(trader.hand, CARD_NAMES)
        facts["lots"] = {card: _lot(market, trader, card) for card in hand if card in WARE_CARDS_IN_BOX}
    if seat == market.to_move and market.step == NO_STEP and seat >= 0:
        facts["refusals"] = _refusals(market)
        facts["ends_drawing"] = _ending_drawing(market)
    elif seat == market.to_move and seat >= 0:
        facts["refusals"] = _borrowed_refusal(market)
        facts["batches"] = _batches(market)
    return facts


def _prompt(market: JamboState) -> str | None:
    """The id of the message that says what the open choice asks."""
    if market.step == NO_STEP:
        return None
    card = f"{CARD_NAMES[market.card]}-" if market.step >= FIRST_OWN_STEP else ""
    return f"jambo-prompt-{card}{STEP_NAMES[market.step]}"


def _lot(market: JamboState, trader: Trader, name: str) -> Json:
    card = CARD_NAMES.index(name)
    lot, own_turn = lot_of(card), trader is market.active
    return {
        "buy": buying_price(market, card) if own_turn else market.rules.buying_prices[card],
        "sell": selling_price(market, card) if own_turn else market.rules.selling_prices[card],
        "fee": sixth_space_fee(trader, total(lot)),
        "held": named(lot - lacking(trader.wares, lot), WARE_NAMES),
        "buyable": why_not_buy(market, trader, card) is None,
        "sellable": why_not_sell(trader, card) is None,
    }


def _refusals(market: JamboState) -> Json:
    """Why each action that the player might try is not allowed."""
    tries = [(DRAW, NOTHING)]
    for name in listed(market.active.hand, CARD_NAMES):
        verbs = (BUY, SELL) if name in WARE_CARDS_IN_BOX else (PLAY,)
        tries += [(verb, CARD_NAMES.index(name)) for verb in verbs]
    tries += [(USE, CARD_NAMES.index(name)) for name in listed(market.active.utilities, CARD_NAMES)]
    refused = [move_of(verb, card) for verb, card in tries if why_not_act(market, verb, card)]
    return _explained(market, refused)


def _borrowed_refusal(market: JamboState) -> Json:
    refused = market.step == USING and why_not_use_borrowed(market)
    return _explained(market, [move_of(USE, market.borrowed)] if refused else [])


def _explained(market: JamboState, refused: list[int]) -> Json:
    errors = {NOTATION.text(move): refusal(market, move) for move in refused}
    return {text: {"code": error.code, "values": error.values} for text, error in errors.items()}


def _printed_prices(market: JamboState) -> Json:
    rules = market.rules
    return {
        name: {"buy": rules.buying_prices[card], "sell": rules.selling_prices[card]}
        for card, name in enumerate(WARE_CARDS_IN_BOX)
    }


def _legal_moves(market: JamboState) -> list[int]:
    moves = Moves()
    list_moves(market, moves)
    return [moves.at(place) for place in range(moves.size)]


def _ending_drawing(market: JamboState) -> list[str]:
    """The actions that give up a draw which is still allowed."""
    moves = _legal_moves(market)
    if move_of(DRAW, NOTHING) not in moves:
        return []
    ending = []
    for move in moves:
        trial = market.copy(market.chance)
        if verb_of(move) != END:
            apply(trial, move)
        if trial.phase == PLAY_PHASE:
            ending.append(NOTATION.text(move))
    return ending


def _batches(market: JamboState) -> list[Json]:
    """The ways to settle a choice that is asked piece by piece, for a client that confirms once.

    Each has the `count` of pieces, the `gold` that they gain or cost, and whether `done` must follow them.
    None of these depends on which pieces are picked, so one trial finds them all.
    """
    trial = market.copy(market.chance)
    chooser, gold = trial.chooser(), market.chooser().gold
    batches: list[Json] = []
    count = 0
    while (trial.step, trial.to_move) == (market.step, market.to_move):
        moves = _legal_moves(trial)
        picks = [move for move in moves if verb_of(move) in _PICKING_VERBS]
        if move_of(DONE, NOTHING) in moves and (picks or count):
            batches.append({"count": count, "gold": chooser.gold - gold, "done": True})
        if not picks:
            return batches
        apply(trial, picks[0])
        count += 1
    return [*batches, {"count": count, "gold": chooser.gold - gold, "done": False}]
