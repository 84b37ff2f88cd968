"""Standing orders: how a player answers in the rival's turn without being asked."""

from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.games.starting import guide


def usual() -> Json:
    return {"guard": "ask", "rain_maker": None, "bid_up_to": None}


def checked(orders: Json, view: Json) -> Json:
    """The orders as they are kept."""
    kept = {key: order for key, order in orders.items() if order not in (None, "ask")}
    if "rain_maker" in kept:
        kept["rain_maker"] = list(dict.fromkeys(kept["rain_maker"]))
        families = guide(view)["families"]
        for card in kept["rain_maker"]:
            if families.get(card) != "ware":
                raise InvalidInput("server-not-a-ware-card", card=card)
    return kept


def move(orders: Json, view: Json) -> str | None:
    """What the orders answer to the open question, or None if the player must be asked."""
    pending = view["pending"]
    if pending is None or view["active"] == view["seat"]:
        return None
    step = pending["step"]
    if step == "guard" and orders["guard"] != "ask":
        return "play guard" if orders["guard"] == "always" else "pass"
    if step == "rain-maker" and orders["rain_maker"] is not None:
        return "play rain-maker" if pending["card"] in orders["rain_maker"] else "pass"
    if step == "bid" and orders["bid_up_to"] is not None:
        amount = pending["bid"] + 1
        affordable = amount <= orders["bid_up_to"] and f"bid {amount}" in view["legal_moves"]
        return f"bid {amount}" if affordable else "pass"
    if pending["card"] == "cheetah" and f"choose {orders.get('cheetah')}" in view["legal_moves"]:
        return f"choose {orders['cheetah']}"
    return None
