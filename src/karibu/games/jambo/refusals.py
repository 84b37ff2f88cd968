"""Says why a move is not allowed, with the figures that a player would want."""

from karibu.engine.cardset import holds
from karibu.engine.errors import IllegalMove
from karibu.engine.moves import Moves, thing_of, verb_of
from karibu.engine.state import Json
from karibu.engine.tally import lacking, named, total
from karibu.games.jambo.actions import why_not_act
from karibu.games.jambo.animals import why_not_use_borrowed
from karibu.games.jambo.auction import why_not_bid
from karibu.games.jambo.cards import WARE_NAMES, is_ware_card
from karibu.games.jambo.notation import BID, BUY, DISCARD, GIVE_CARD, PLAY, SELL, USE
from karibu.games.jambo.stands import sixth_space_fee
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, NO_STEP, USING
from karibu.games.jambo.trade import buying_price, stand_price
from karibu.games.jambo.turn import list_moves

_MOST_CHOICES_NAMED = 12


def refusal(state: JamboState, move: int) -> IllegalMove:
    verb, thing = verb_of(move), thing_of(move)
    trader = state.chooser()
    values: Json = {"gold": trader.gold}
    if verb in (BUY, SELL, PLAY, USE, DISCARD, GIVE_CARD):
        values["card"] = state.rules.cards.names[thing]
    if state.step == NO_STEP:
        reason = why_not_act(state, verb, thing)
        values |= _action_figures(state, verb, thing)
    elif verb == BID and state.step == BIDDING:
        reason = why_not_bid(state, thing)
        values["least"] = state.amount + 1
    elif verb == USE and state.step == USING and thing == state.borrowed:
        reason = why_not_use_borrowed(state)
    elif verb in (PLAY, DISCARD, GIVE_CARD) and not holds(trader.hand, thing):
        reason = "card-not-held"
    else:
        reason = "not-an-answer"
        values |= {"typed": state.rules.cards.notation.text(move), "choices": _choices(state)}
    return IllegalMove(f"jambo-{reason}", **values, **_amounts(state, values.get("card")))


def _amounts(state: JamboState, card: str | None) -> Json:
    """The figures that are printed on the card. `needed` is its gold."""
    amounts = state.rules.amounts.table
    printed = {name: amount for name, amount in amounts.items() if name.rpartition("-")[0] == card}
    return printed | ({"needed": amounts[f"{card}-gold"]} if f"{card}-gold" in amounts else {})


def _action_figures(state: JamboState, verb: int, card: int) -> Json:
    trader = state.active
    if verb == PLAY:
        return {"price": stand_price(state)}
    if verb not in (BUY, SELL) or not is_ware_card(card):
        return {}
    lot = state.rules.lots[card]
    if verb == SELL:
        return {"wares": named(lacking(trader.wares, lot), WARE_NAMES)}
    price, fee = buying_price(state, card), sixth_space_fee(trader, total(lot))
    return {
        "price": price,
        "fee": fee,
        "cost": price + fee,
        "wanted": total(lot),
        "free": trader.free_spaces(),
        "wares": named(lacking(state.supply, lot), WARE_NAMES),
    }


def _choices(state: JamboState) -> str:
    moves = Moves()
    list_moves(state, moves)
    texts = [state.rules.cards.notation.text(moves.at(place)) for place in range(moves.size)]
    if len(texts) > _MOST_CHOICES_NAMED:
        texts[2:-2] = ["…"]
    return ", ".join(texts)
