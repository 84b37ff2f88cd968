"""Plays a planned turn on a game that is dealt from a view, as far as the seat can foresee it."""

from dataclasses import dataclass
from functools import cached_property

from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.games.starting import from_view, guide

_REACTIONS = ("guard", "rain-maker")


def ends_turn(view: Json, move: str) -> bool:
    """A `pass` that answers no open choice leaves Livingstone's round."""
    return move == "end" or (move == "pass" and not view.get("pending"))


@dataclass(frozen=True)
class Sight:
    """A view, and the guide that goes with it."""

    view: Json

    @cached_property
    def guide(self) -> Json:
        return guide(self.view)

    @property
    def me(self) -> Json:
        player: Json = self.view["players"][self.view["seat"]]
        return player

    @property
    def rivals(self) -> list[Json]:
        return [player for seat, player in enumerate(self.view["players"]) if seat != self.view["seat"]]


class Line:
    """`sights[n]` is what the seat sees after `n` of the moves, if no rival reacts.

    Whatever was merely dealt at random stays out of them: a move that shows something new has no sight after
    it, and neither has the one that ends the turn.
    """

    def __init__(self, view: Json) -> None:
        self._game = from_view(view, seed=0)
        self._seat = view["seat"]
        self._revealing = rulebook_named(view["game"]).narrator.revealing
        self.moves: list[str] = []
        self.sights = [Sight(view)]
        self.is_open = True
        # How many cards the last move has the seat `draw`, or `peek` at.
        self.new_cards: dict[str, int] = {}

    def play(self, move: str) -> None:
        game, seat, before = self._game, self._seat, self._game.move_count
        game.play(move)
        while game.to_move not in (seat, None) and self._asks_for_reaction():
            game.play("pass")
        self.moves.append(move)
        events = game.events(seat, before)
        codes = {event["code"] for event in events}
        self.new_cards = {
            event["code"]: event["count"]
            for event in events
            if event["code"] in ("draw", "peek") and event["seat"] == seat
        }
        if ends_turn(self.sights[-1].view, move) or codes & self._revealing:
            self.is_open = False
        else:
            self.sights.append(Sight(game.view(seat)))
            self.is_open = game.to_move == seat

    def _asks_for_reaction(self) -> bool:
        return (self._game.view(None).get("pending") or {}).get("step") in _REACTIONS
