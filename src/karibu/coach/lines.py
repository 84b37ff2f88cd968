"""Plays a planned turn on a game that is dealt from a view, as far as the seat can foresee it."""

from dataclasses import dataclass
from functools import cached_property

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.engine.steps import play_step
from karibu.games.registry import rulebook_named
from karibu.games.starting import from_view, guide


def play_unopposed(game: Game, move: str) -> list[Json]:
    """Make a move, and pass for each rival who is asked to react. The events are as the mover sees them."""
    steps = [play_step(game, move)]
    seat, rulebook = steps[0].seat, rulebook_named(game.name)
    while game.to_move not in (seat, None) and rulebook.is_reaction(game.view(None)):
        steps.append(play_step(game, "pass"))
    return [event for step in steps for event in step.events(seat)]


@dataclass(frozen=True)
class Snapshot:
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
    """`snapshots[n]` is what the seat sees after `n` of the moves, if no rival reacts.

    Whatever was merely dealt at random stays out of them: a move that shows something new has no snapshot
    after it, and neither has the one that ends the turn.
    """

    def __init__(self, view: Json) -> None:
        self._game = from_view(view, seed=0)
        self._seat = view["seat"]
        self._rulebook = rulebook_named(view["game"])
        self.moves: list[str] = []
        self.snapshots = [Snapshot(view)]
        self.is_open = True
        # How many cards the last move has the seat `draw`, or `peek` at.
        self.new_cards: dict[str, int] = {}

    def play(self, move: str) -> None:
        game, seat, rulebook = self._game, self._seat, self._rulebook
        events = play_unopposed(game, move)
        self.moves.append(move)
        codes = {event["code"] for event in events}
        self.new_cards = {
            event["code"]: event["count"]
            for event in events
            if event["code"] in ("draw", "peek") and event["seat"] == seat
        }
        if rulebook.ends_turn(move) or codes & rulebook.narrator.revealing:
            self.is_open = False
        else:
            self.snapshots.append(Snapshot(game.view(seat)))
            self.is_open = game.to_move == seat
