"""The words that every drawing of a table has."""

from karibu.engine.state import Json
from karibu.text import say


def seat_names(view: Json) -> list[str]:
    """Seats count from 0, as they do in the library."""
    return [say("drawing-seat", {"seat": seat}) for seat in range(len(view["players"]))]


def caption(view: Json) -> str:
    """Who is to move, or who has won."""
    if view["result"] is None:
        return say("drawing-to-move", {"seat": view["to_move"]})
    winners = view["result"]["winners"]
    return say("drawing-over", {"count": len(winners), "seats": winners})
