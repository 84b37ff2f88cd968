"""A move gives its own step: its record lines and its events, at a cost that does not grow with the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from karibu.engine.game import Game
from karibu.engine.history import PastMove
from karibu.engine.recordwriter import move_text
from karibu.engine.replay import extend
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json, Note


class Step(NamedTuple):
    number: int
    """The game's `move_count` after it."""
    seat: int
    move: str
    lines: str
    """Its part of the record."""
    revealing: bool
    """Whether it called on chance or showed something hidden, so that taking it back is not free."""
    notes: list[Note]
    rulebook: Rulebook

    def events(self, seat: int | None) -> list[Json]:
        """What happened, as a seat saw it, or with None a spectator."""
        return self.rulebook.narrator.events(self.notes, self.number, seat)


def play_step(game: Game, move: object) -> Step:
    """Make a move, as `game.play` does."""
    return _observed(game, lambda: game.play(move))


def follow_step(game: Game, lines: str, header: str) -> Step:
    """Make a move that was made on another copy of the game, from its lines and the header after it."""
    return _observed(game, lambda: extend(game, lines, header))


def past_steps(game: Game, since: int = 0) -> list[Step]:
    """The steps of the moves after the first `since`. This plays the whole game again, once."""
    past = game._history.moves()
    again = game._rebuilt(past[: since + 1])
    # Move by move, since one long call into compiled code would stop every other thread.
    return [
        _observed(again, partial(again._make_as_recorded, made.move, made.outcomes))
        for made in past[since + 1 :]
    ]


def free_undos(steps: Sequence[Step], seat: int) -> int:
    """What `game.free_undos` gives, from a game's steps."""
    free = 0
    for step in reversed(steps):
        if step.seat != seat or step.revealing:
            break
        free += 1
    return free


def _observed(game: Game, make_move: Callable[[], None]) -> Step:
    notes: list[Note] = []
    place = game._history.end()
    game._state.notes = notes
    try:
        make_move()
    finally:
        game._state.notes = None
    return _step(game._rulebook, game.move_count, game._history.move_at(place), notes)


def _step(rulebook: Rulebook, number: int, made: PastMove, notes: list[Note]) -> Step:
    revealing = bool(made.outcomes) or rulebook.narrator.reveals(notes)
    move = rulebook.notation.text(made.move)
    return Step(number, int(made.seat), move, move_text(rulebook, made), revealing, notes, rulebook)
