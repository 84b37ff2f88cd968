"""A table: its state, its game, the moves that led there and its chat."""

import time
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from karibu import Game
from karibu.server.schemas.answers import ChatLine
from karibu.server.tables.state import State

RECENT_GAMES = 6


class Played(NamedTuple):
    """One move of the game."""

    version: int
    seat: int
    chosen: bool
    """Whether a person picked it from several."""
    lines: str
    """Its part of the record."""


@dataclass(slots=True)
class Table:
    """Once stored, a table is never changed: changes are made to a draft, which then takes its place."""

    id: str
    state: State
    game: Game
    header: str
    moves: tuple[Played, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    stamp: int = 0
    """Counts stored changes, secret ones too, so that two writers never both succeed."""
    recent: tuple[Game, ...] = ()
    """The game before each of the last few moves, which spares a replay for each frame."""

    def draft(self) -> Self:
        """A copy to change. It shares the game, which a change must copy before playing on it."""
        return replace(self, state=self.state.copy(), stamp=self.stamp + 1)

    def apart(self) -> Self:
        """A copy for another thread to read: even looking at a game uses its scratch space."""
        return replace(self, game=self.game.copy(), recent=())

    def publish(self) -> None:
        """Mark a change that everyone can see."""
        self.state.revision += 1
        self.state.updated_at = time.time()

    def restart_clock(self) -> None:
        self.state.waiting_since = time.time()
        self.state.clock_extended = False

    def advance(self) -> None:
        """Mark a change to the game, after which a move that answers the old version is refused."""
        self.state.version += 1
        self.state.move_count = self.game.move_count
        self.state.turn = self.game.to_move
        self.restart_clock()
        self.publish()

    def game_at(self, move_count: int) -> Game:
        back = len(self.moves) - move_count
        if back == 0:
            return self.game
        return self.recent[-back] if back <= len(self.recent) else self.game.at(move_count)

    def moves_known_at(self, version: int) -> int:
        """How many of today's moves had been made by that version."""
        return bisect_right(self.moves, version, key=lambda played: played.version)

    def last_decision(self, seats: list[int]) -> int:
        """The number of the last move that a person chose at one of the seats, or 0."""
        if seats:
            for number in range(len(self.moves), 0, -1):
                played = self.moves[number - 1]
                if played.chosen and played.seat in seats:
                    return number
        return 0

    def record(self) -> str:
        return self.header + "".join(played.lines for played in self.moves)
