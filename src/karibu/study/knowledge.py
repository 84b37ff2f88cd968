"""What a seat can know of the cards that it has not seen. With None for the seat, every hand is open."""

from collections import Counter
from typing import Any

from typing_extensions import TypedDict

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import manifest_of
from karibu.study.walk import in_box_order


class Odds(TypedDict):
    """The chance of something, and the id of the message that names it."""

    code: str
    chance: float


class Knowledge(TypedDict):
    seat: int | None
    """Null if every hand is open."""
    unseen: dict[str, int]
    """The cards that may be anywhere in the deck or in a rival's hand."""
    foreseen: list[str]
    """The top of the deck, as far as it is known."""
    odds: list[Odds]


def knowledge(game: Game, seat: int | None) -> Knowledge:
    position = game.position()
    if seat is None:
        foreseen: list[str] = max(position["known"].get("deck", [[]]), key=len)
        hidden: Counter[str] = Counter()
    else:
        view = game.view(seat)
        foreseen, hidden = view["known"].get("deck", []), _hidden_off_the_deck(position, view)
    unseen = Counter(position["deck"][len(foreseen) :]) + hidden
    # The next card is one of these, each as likely, but for a card that no hand can hold.
    next_cards = Counter(foreseen[:1]) or (unseen if position["deck"] else Counter(position["discard"]))
    manifest = manifest_of(game.name)
    is_told = game.to_move is not None and manifest.has("odds")
    odds: Any = manifest.load("odds")(game, seat, next_cards) if is_told else {}
    return {
        "seat": seat,
        "unseen": in_box_order(unseen.elements(), game),
        "foreseen": foreseen,
        "odds": [{"code": code, "chance": chance} for code, chance in odds.items()],
    }


def open_view(game: Game, seat: int) -> Json | None:
    """The seat's view if it had been shown every hand. None in a game whose views cannot say that."""
    view, position = game.view(seat), game.position()
    if "hands" not in view["known"]:
        return None
    for owner, player in enumerate(position["players"]):
        if owner != seat:
            view["known"]["hands"][owner] = player["hand"]
    view["known"]["deck"] = max(position["known"]["deck"], key=len)
    return view


def _hidden_off_the_deck(position: Json, view: Json) -> Counter[str]:
    hidden: Counter[str] = Counter()
    for owner, player in enumerate(position["players"]):
        if owner != view["seat"]:
            shown = view["known"]["hands"][owner] if "hands" in view["known"] else []
            hidden += Counter(player["hand"]) - Counter(shown)
    turned, seen = ((each.get("pending") or {}).get("cards", []) for each in (position, view))
    return hidden + (Counter(turned) - Counter(seen))
