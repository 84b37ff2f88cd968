"""A table: its state, its moves and its chat."""

from dataclasses import dataclass, replace
from typing import Self

from karibu.engine.game import Game
from karibu.games.registry import RULEBOOKS
from karibu.table.chat import ChatLine, with_line
from karibu.table.move_log import MoveLog
from karibu.table.state import State


@dataclass(slots=True)
class Table:
    """The other modules change it in place. Whoever may have to drop a change makes it on a draft."""

    state: State
    log: MoveLog
    chat: tuple[ChatLine, ...] = ()
    now: float = 0
    """The time of the change that is being made, in seconds since 1970."""

    @property
    def game(self) -> Game:
        """To look at only. Each move makes a new one."""
        return self.log.game

    def draft(self, now: float) -> Self:
        return replace(self, state=self.state.copy(), now=now)

    def apart(self) -> Self:
        """A copy whose games another thread may read."""
        return replace(self, log=self.log.apart())

    def publish(self) -> None:
        """Mark a change that everyone can see."""
        self.state.revision += 1
        self.state.updated_at = self.now

    def advance(self) -> None:
        """Mark a change to the game, after which a move that answers the old version is refused."""
        self.state.version += 1
        self.note_game()
        self.restart_clock()
        self.publish()

    def note_game(self) -> None:
        state, game = self.state, self.game
        state.move_count, state.turn = game.move_count, game.to_move
        view = self.log.view(game.to_move)
        state.scores = RULEBOOKS[state.game].public_scores(view)
        state.changed_rules = not isinstance(view["rules"], str)
        state.preset = None if state.changed_rules else view["rules"]
        state.assisted |= game.assisted

    def restart_clock(self) -> None:
        self.state.waiting_since = self.now
        self.state.clock_extended = False

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.log = self.log.as_assisted()
            self.state.assisted = True
            self.publish()

    def drop_undo_wish(self) -> None:
        """What was asked no longer holds, and the asker is told."""
        if wish := self.state.undo_wish:
            self.state.undo_wish = None
            self.announce("server-notice-undo-lapsed", wish.seat)

    def announce(self, notice: str, seat: int, count: int = 0) -> None:
        self._add_line(ChatLine(*self._line_from(seat), notice=notice, count=count))

    def say(
        self,
        person: int,
        seat: int | None,
        text: str,
        id: str | None = None,
        hidden_from: tuple[int, ...] = (),
    ) -> None:
        """A line with the `id` of one that this person has written is not written again."""
        if id is not None and any(line.id == id and line.author == person for line in self.chat):
            return
        if seat is None:
            seat = min(self.state.seats_of(person), default=None)
        self._add_line(
            ChatLine(*self._line_from(seat), text=text, author=person, id=id, hidden_from=hidden_from)
        )
        for other in self.state.present - {person, *hidden_from}:
            self.state.unread[other] = self.state.unread.get(other, 0) + 1

    def mark_read(self, person: int, number: int) -> None:
        shown = (line for line in self.chat if person not in line.hidden_from)
        later = sum(line.number > number and line.author not in (None, person) for line in shown)
        if later < self.state.unread.get(person, 0):
            self.state.unread[person] = later

    def _line_from(self, seat: int | None) -> tuple[int, float, int | None, str | None]:
        number = self.chat[-1].number + 1 if self.chat else 1
        return number, self.now, seat, None if seat is None else self.state.seats[seat].name

    def _add_line(self, line: ChatLine) -> None:
        self.chat = with_line(self.chat, line)
        self.publish()
