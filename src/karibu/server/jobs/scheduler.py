"""Does what a table waits for and no request will bring: a bot's move, a timed pass or a loss on time."""

import asyncio
import logging
from contextlib import suppress

from karibu.bots import LEVELS
from karibu.lab.arena.bot_process import Failed
from karibu.server.jobs.bot_queue import BotQueue
from karibu.server.jobs.own_bots import OwnBots
from karibu.server.refusal import Refusal
from karibu.server.services.tables import Tables, due_at
from karibu.server.store.stored_table import StoredTable
from karibu.server.store.tables import Damaged
from karibu.table import clocks, moves, reactions, seating

# A running reaction looks so often whether the system's clock has jumped.
_LOOK_SECONDS = 1.0
# A clock with longer to run is left to `take_over`, so that its table need not stay in memory.
_ATTENDED_SECONDS = 300.0

log = logging.getLogger(__name__)

# A level is told the events of so many of the latest moves.
_MOVES_TOLD = 40


class Scheduler:
    """Serves the tables that this process changed last. If two serve one, only one move can be stored."""

    def __init__(self, tables: Tables, bots: BotQueue, own_bots: OwnBots) -> None:
        self._tables = tables
        self._bots = bots
        self._own_bots = own_bots
        self._calls: dict[str, asyncio.Event] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._broken: set[str] = set()
        tables.listeners.append(self._attend)
        tables.listeners.append(own_bots.note_change)

    def admit(self, table: StoredTable) -> None:
        """Refuse a new table with bots while they are overworked. Running games always go on."""
        self._own_bots.admit(table, background=_has_no_player(table))
        if any(seat.bot for seat in table.state.seats):
            self._bots.require_room(background=_has_no_player(table))

    async def take_over(self, due_by: float) -> None:
        for id in await self._tables.store.due(due_by):
            if id not in self._calls and id not in self._broken:
                self._call(id, taking_over=True)

    async def follow_outage(self) -> None:
        """Tell every table with a running clock of the time that it has been given back."""
        for id in self._calls:
            self._call(id)
        await self.take_over(float("inf"))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _attend(self, table: StoredTable) -> None:
        if not _has_no_player(table):
            self._bots.note_table_with_people()
        if table.id in self._calls or due_at(table) is not None:
            self._call(table.id)

    def _call(self, id: str, *, taking_over: bool = False) -> None:
        if id not in self._calls:
            self._calls[id] = asyncio.Event()
            task = asyncio.create_task(self._serve(id, taking_over))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._calls[id].set()

    async def _serve(self, id: str, taking_over: bool) -> None:
        called = self._calls[id]
        try:
            if taking_over:  # Its process has stopped, or the database was away.
                await self._tables.change(id, lambda draft: reactions.resume(draft, draft.now))
            while called.is_set():  # Each change that this process stores calls again.
                called.clear()
                table = self._tables.remembered(id) or await self._tables.read(id)
                if level := moves.bot_to_move(table):
                    await (self._play_bot if level in LEVELS else self._play_own_bot)(table, level)
                elif (deadline := reactions.deadline(table)) is not None:
                    await self._run_clock(table, deadline, called)
                    called.set()
                elif (deadline := clocks.deadline(table.state)) is not None:
                    await self._await_loss_on_time(table, deadline, called)
        except Damaged:
            self._broken.add(id)
        except Refusal:
            pass  # The table is gone, or the database is, and then the table falls due again.
        except Exception:
            self._broken.add(id)
            log.exception("The table %s cannot go on.", id)
        finally:
            del self._calls[id]

    async def _play_bot(self, table: StoredTable, level: str) -> None:
        view = table.log.view(table.state.to_move)
        move = await self._bots.choose(
            level,
            view,
            [event for made in table.log.moves[-_MOVES_TOLD:] for event in made.step.events(view["seat"])],
            steadily=reactions.is_reaction(table),
            background=_has_no_player(table),
            counted=table.state.fair,
        )
        await self._tables.change(
            table.id, lambda draft: moves.submit_for_bot(draft, move, table.state.version)
        )

    async def _play_own_bot(self, table: StoredTable, name: str) -> None:
        seat, version = table.state.to_move or 0, table.state.version
        try:
            move = await self._own_bots.choose(table, seat, background=_has_no_player(table))
        except Failed as failure:
            log.error("The bot %s failed, so a level plays on in its seat. %s", name, failure)
            await self._tables.change(table.id, lambda draft: seating.replace_failed_bot(draft, seat, name))
        else:
            await self._tables.change(table.id, lambda draft: moves.submit_for_bot(draft, move, version))

    async def _run_clock(self, table: StoredTable, deadline: float, called: asyncio.Event) -> None:
        clock = self._tables.clock
        now = clock.now()
        if now < deadline and not reactions.is_interrupted(table.state, clock.steady_since, now):
            with suppress(TimeoutError):
                await asyncio.wait_for(called.wait(), min(deadline - now, _LOOK_SECONDS))
        else:
            await self._tables.change(table.id, lambda draft: moves.pass_if_silent(draft, clock.steady_since))

    async def _await_loss_on_time(self, table: StoredTable, deadline: float, called: asyncio.Event) -> None:
        tables = self._tables
        downtime = await tables.downtime.total()
        seconds = deadline - tables.clock.now()
        if seconds <= 0 or downtime != table.state.downtime:
            await tables.change(table.id, lambda _: None)  # Every change first catches up with the clocks.
        elif seconds > _ATTENDED_SECONDS:
            return
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(called.wait(), seconds)
        called.set()


def _has_no_player(table: StoredTable) -> bool:
    return all(seat.bot for seat in table.state.seats)
