"""A table: its state, the course of its game, and its chat."""

import time
from dataclasses import dataclass, replace
from typing import Self

from karibu import Game
from karibu.server.http.schemas.answers import ChatLine
from karibu.server.tables.course import Course
from karibu.server.tables.state import State


@dataclass(slots=True)
class Table:
    """Once stored, a table is never changed: changes are made to a draft, which then takes its place."""

    id: str
    state: State
    course: Course
    chat: tuple[ChatLine, ...] = ()
    stamp: int = 0
    """Counts stored changes, secret ones too, so that two writers never both succeed."""

    @property
    def game(self) -> Game:
        return self.course.now

    def draft(self) -> Self:
        return replace(self, state=self.state.copy(), stamp=self.stamp + 1)

    def apart(self) -> Self:
        """A copy for another thread to read: even looking at a game uses its scratch space."""
        return replace(self, course=replace(self.course, now=self.game.copy(), recent=()))

    def publish(self) -> None:
        """Mark a change that everyone can see."""
        self.state.revision += 1
        self.state.updated_at = time.time()

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.course = self.course.as_assisted()
            self.state.assisted = True
            self.publish()

    def restart_clock(self) -> None:
        self.state.waiting_since = time.time()
        self.state.clock_extended = False

    def advance(self) -> None:
        """Mark a change to the game, after which a move that answers the old version is refused."""
        self.state.version += 1
        self.state.move_count = len(self.course.moves)
        self.state.turn = self.game.to_move
        self.state.assisted |= self.game.assisted
        self.restart_clock()
        self.publish()
