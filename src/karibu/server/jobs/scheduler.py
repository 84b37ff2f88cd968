"""Does what a table waits for and no request will bring: a bot's move, or a pass when a clock runs out."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from karibu.server.services.refusal import Refusal
from karibu.server.tables import moves, reactions
from karibu.server.tables.table import Table

if TYPE_CHECKING:
    from karibu.server.services.club import Club

GRACE_SECONDS = 4.0
"""How late a process may be before another takes over."""

log = logging.getLogger(__name__)


class Steward:
    """Serves the tables that this process changed last. If two serve one, only one move can be stored."""

    def __init__(self, club: "Club") -> None:
        self._club = club
        self._bots = club.bots
        self._calls: dict[str, asyncio.Event] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._broken: set[str] = set()
        self._started_at = time.time()

    def admit(self, table: Table) -> None:
        """Refuse a new table with bots while they are overworked. Running games always go on."""
        if any(seat.bot for seat in table.state.seats):
            self._bots.require_room(background=_has_no_player(table))

    def due_at(self, table: Table) -> float | None:
        if moves.bot_to_move(table):
            return time.time() + GRACE_SECONDS
        deadline = reactions.deadline(table)
        return None if deadline is None else deadline + GRACE_SECONDS

    def attend(self, table: Table) -> None:
        if not _has_no_player(table):
            self._bots.note_table_with_people()
        if table.id in self._calls or self.due_at(table) is not None:
            self._call(table.id)

    async def take_over(self, due_by: float) -> None:
        for id in await self._club.store.due(due_by):
            if id not in self._calls and id not in self._broken:
                self._call(id, look_again=True)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _call(self, id: str, *, look_again: bool = False) -> None:
        if id not in self._calls:
            self._calls[id] = asyncio.Event()
            task = asyncio.create_task(self._serve(id, look_again))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._calls[id].set()

    async def _serve(self, id: str, look_again: bool) -> None:
        called = self._calls[id]
        try:
            if look_again:
                await self._club.read(id)
            while called.is_set():  # Each change that this process stores calls again.
                called.clear()
                table = self._club.remembered(id) or await self._club.read(id)
                if level := moves.bot_to_move(table):
                    await self._play_bot(table, level)
                elif (deadline := reactions.deadline(table)) is not None:
                    await self._run_clock(table, deadline, called)
        except Refusal:
            pass  # The table is gone, or the database is, and then the table falls due again.
        except Exception:
            self._broken.add(id)
            log.exception("A table cannot go on.")
        finally:
            del self._calls[id]

    async def _play_bot(self, table: Table, level: str) -> None:
        view = table.game.view(table.state.to_move)
        move = await self._bots.choose(
            level, view, steadily=reactions.is_reaction(view), background=_has_no_player(table)
        )
        await self._club.change(
            table.id, lambda draft: moves.submit_for_bot(draft, table.state.version, move)
        )

    async def _run_clock(self, table: Table, deadline: float, called: asyncio.Event) -> None:
        # The time for which the server was down is not the player's silence.
        deadline = max(deadline, self._started_at + reactions.span(table.state))
        while not called.is_set() and (left := deadline - time.time()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(called.wait(), left)
        if not called.is_set():
            await self._club.change(table.id, moves.pass_if_silent)


def _has_no_player(table: Table) -> bool:
    return all(seat.bot for seat in table.state.seats)
