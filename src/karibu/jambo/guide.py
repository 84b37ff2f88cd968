"""What a client shows beside a view, so that it needs no rule of its own."""

from karibu.engine.cardset import listed
from karibu.engine.moves import move_of
from karibu.engine.state import Json
from karibu.engine.tally import lacking, named, total
from karibu.jambo.actions import end_bonus, end_would_close, is_last_turn, why_not_act
from karibu.jambo.cards import CARD_NAMES, WARE_CARDS_IN_BOX, WARE_NAMES, is_animal, is_utility, lot_of
from karibu.jambo.notation import BUY, DRAW, NOTATION, NOTHING, PLAY, SELL, USE
from karibu.jambo.refusals import refusal
from karibu.jambo.stands import SIXTH_SPACE_FEE, sixth_space_fee
from karibu.jambo.state import Market
from karibu.jambo.steps import FIRST_OWN_STEP, NO_STEP, STEP_NAMES
from karibu.jambo.trade import buying_price, selling_price, stand_price, why_not_buy, why_not_sell
from karibu.jambo.trader import Trader


def family(card: str) -> str:
    number = CARD_NAMES.index(card)
    if card in WARE_CARDS_IN_BOX:
        return "ware"
    if card == "small-stand":
        return "stand"
    return "animal" if is_animal(number) else "utility" if is_utility(number) else "person"


def guide(market: Market, seat: int) -> Json:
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
    }
    if seat >= 0:
        trader = market.trader(seat)
        hand = listed(trader.hand, CARD_NAMES)
        facts["lots"] = {card: _lot(market, trader, card) for card in hand if card in WARE_CARDS_IN_BOX}
    if seat == market.to_move and market.step == NO_STEP and seat >= 0:
        facts["refusals"] = _refusals(market)
    return facts


def _prompt(market: Market) -> str | None:
    """The id of the message that says what the open choice asks."""
    if market.step == NO_STEP:
        return None
    card = f"{CARD_NAMES[market.card]}-" if market.step >= FIRST_OWN_STEP else ""
    return f"jambo-prompt-{card}{STEP_NAMES[market.step]}"


def _lot(market: Market, trader: Trader, name: str) -> Json:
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


def _refusals(market: Market) -> Json:
    """Why each action that the player might try is not allowed."""
    tries = [(DRAW, NOTHING)]
    for name in listed(market.active.hand, CARD_NAMES):
        verbs = (BUY, SELL) if name in WARE_CARDS_IN_BOX else (PLAY,)
        tries += [(verb, CARD_NAMES.index(name)) for verb in verbs]
    tries += [(USE, CARD_NAMES.index(name)) for name in listed(market.active.utilities, CARD_NAMES)]
    refused = [move_of(verb, card) for verb, card in tries if why_not_act(market, verb, card)]
    errors = {NOTATION.text(move): refusal(market, move) for move in refused}
    return {text: {"code": error.code, "values": error.values} for text, error in errors.items()}
