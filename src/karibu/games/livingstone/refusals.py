"""Says why a move is not allowed, with the figures that a player would want."""

from karibu.engine.errors import IllegalMove
from karibu.engine.moves import thing_of, verb_of
from karibu.engine.state import Json
from karibu.games.livingstone.notation import PLAY, SELL, die_of, is_die_move, row_of
from karibu.games.livingstone.pieces import CARD_NAMES, STONE_NAMES
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price
from karibu.games.livingstone.turn import why_not
from karibu.games.livingstone.view import faces


def refusal(state: LivingstoneState, move: int) -> IllegalMove:
    verb, thing = verb_of(move), thing_of(move)
    values: Json = {"coins": state.active.coins, "last": state.active.last_die}
    if is_die_move(verb):
        values |= {"die": die_of(thing), "row": row_of(thing), "dice": faces(state.dice)}
        values["price"] = tent_price(state)
    elif verb == SELL:
        values["stone"] = STONE_NAMES[thing]
    elif verb == PLAY:
        values["card"] = CARD_NAMES[thing]
    return IllegalMove(f"livingstone-{why_not(state, move)}", **values)
