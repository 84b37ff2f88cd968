"""Plays the host's own bots. Each seat has a process, since such a bot may remember its game."""

import asyncio
import secrets
import shlex
import shutil
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, nullcontext

from karibu.bots.levels import levels_of
from karibu.bots.seated import SeatedBot
from karibu.engine.errors import IllegalMove
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.engine.steps import Step
from karibu.lab.arena.bot_process import BotProcess, Failed, Killed
from karibu.server.jobs.bot_queue import NICENESS
from karibu.server.offered_bots import OfferedBot, names_for
from karibu.server.refusal import CannotStart, Refusal
from karibu.server.settings import Limits, Settings
from karibu.server.store.stored_table import StoredTable
from karibu.table import reactions
from karibu.text import say

IDLE_SECONDS = 3600


def check_bots(settings: Settings) -> None:
    """Refuse to start with a bot that could never play."""
    for bot in settings.own_bots:
        if command := bot.entrant.program:
            program = shlex.split(command.line, posix=sys.platform != "win32")[0].strip('"')
            if not shutil.which(program):
                raise CannotStart("own-bots-no-program", name=bot.name, program=quoted(program))
        elif bot.entrant.source:
            with closing(BotProcess(bot.entrant, settings.limits.own_bot_seconds)) as process:
                try:
                    process.load()
                except Failed as failure:
                    raise CannotStart("arena-cannot-load", bot=bot.name, cause=str(failure)) from None


class OwnBots:
    """They queue apart from the levels, so that one that hangs holds up no game against a level."""

    def __init__(self, offered: tuple[OfferedBot, ...], limits: Limits) -> None:
        self._offered = offered
        self._limits = limits
        # By table and seat, with the one that has waited longest first.
        self._players: dict[tuple[str, int], _Player] = {}
        self._workers = asyncio.Semaphore(min(limits.bot_workers, limits.own_bot_processes))
        self._background_place = asyncio.Semaphore(1)
        self._queued = {False: 0, True: 0}  # By whether they are in the background.
        self._is_closing = threading.Event()

    def admit(self, table: StoredTable, *, background: bool) -> None:
        """Refuse a new table with a bot that is not offered, or with own bots while they are overworked."""
        levels = levels_of(table.state.game)
        known = [*levels, *names_for(table.state.game, self._offered)]
        for seat in table.state.seats:
            if seat.bot not in (None, *known):
                raise Refusal(422, "server-unknown-bot", level=seat.bot, known=", ".join(known))
            if seat.bot not in (None, *levels) and self._queued[background] >= self._limits.bot_queue:
                raise Refusal(429, "server-bots-busy", seconds=10)

    async def choose(self, table: StoredTable, seat: int, *, background: bool) -> str:
        """A legal move for the seat, which is to move. Any failure raises Failed."""
        steady = reactions.is_reaction(table) and not background
        pause = self._limits.bot_reaction_milliseconds / 1000 if steady else 0
        self._queued[background] += 1
        try:
            async with self._background_place if background else nullcontext(), self._workers:
                due = time.monotonic() + pause
                move = await self._decide(table, seat, pause / 2 or None, background)
        finally:
            self._queued[background] -= 1
        await asyncio.sleep(due - time.monotonic())
        return move

    def note_change(self, table: StoredTable) -> None:
        """End the processes that the table no longer needs."""
        for number, seat in enumerate(table.state.seats):
            player = self._players.get((table.id, number))
            if player and (table.state.ending or seat.bot != player.name):
                self._dismiss((table.id, number))

    async def close(self) -> None:
        self._is_closing.set()
        await asyncio.gather(*(asyncio.wrap_future(self._dismiss(key)) for key in list(self._players)))

    async def _decide(self, table: StoredTable, seat: int, hurry: float | None, background: bool) -> str:
        key = table.id, seat
        player = self._players.pop(key) if key in self._players else self._new_player(table, seat)
        self._players[key] = player
        self._make_room(key)
        player.is_background, player.is_thinking = background, True
        player.cancel_timer()
        try:
            move = await player.choose(table.log.view(seat), [made.step for made in table.log.moves], hurry)
        finally:
            player.is_thinking = False
        if self._players.get(key) is player:
            player.timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._dismiss, key)
        try:
            table.game.copy().play(move)
        except IllegalMove as refusal:
            raise Failed(say("arena-illegal", {"move": quoted(move), "why": str(refusal)})) from None
        return move

    def _new_player(self, table: StoredTable, seat: int) -> "_Player":
        name, game = table.state.seats[seat].bot, table.state.game
        bot = next((bot for bot in self._offered if bot.name == name and game in bot.games), None)
        if bot is None:
            raise Failed(say("own-bots-not-offered"))
        process = BotProcess(bot.entrant, self._limits.own_bot_seconds, NICENESS, self._is_closing.is_set)
        return _Player(bot.name, process)

    def _make_room(self, newcomer: tuple[str, int]) -> None:
        """A bot that is put out starts afresh at its next turn. Those that play no person go first."""
        if len(self._players) > self._limits.own_bot_processes:
            idle = [
                key for key, player in self._players.items() if not player.is_thinking and key != newcomer
            ]
            self._dismiss(next((key for key in idle if self._players[key].is_background), idle[0]))

    def _dismiss(self, key: tuple[str, int]) -> Future[None]:
        return self._players.pop(key).close()


class _Player:
    """A seat's bot, with the thread that waits for its process."""

    def __init__(self, name: str, process: BotProcess) -> None:
        self.name = name
        self.process = process
        self.is_thinking = self.is_background = False
        self.timer: asyncio.TimerHandle | None = None
        self._thread = ThreadPoolExecutor(1, "own-bot")
        self._seated: SeatedBot | None = None

    async def choose(self, view: Json, steps: list[Step], hurry: float | None) -> str:
        return await asyncio.wrap_future(self._thread.submit(self._choose, view, steps, hurry))

    def cancel_timer(self) -> None:
        if self.timer:
            self.timer.cancel()

    def close(self) -> Future[None]:
        """After any decision that has begun."""
        self.cancel_timer()
        closed = self._thread.submit(self.process.close)
        self._thread.shutdown(wait=False)
        return closed

    def _choose(self, view: Json, steps: list[Step], hurry: float | None) -> str:
        try:
            return self._ask(view, steps, hurry)
        except Killed:  # As a service manager does to every process, when it stops the server.
            self.process.close()
            self._seated = None
            return self._ask(view, steps, hurry)

    def _ask(self, view: Json, steps: list[Step], hurry: float | None) -> str:
        self._seated = self._seated or SeatedBot(lambda: self.process.afresh(secrets.randbits(32)))
        self.process.hurry = hurry
        return self._seated.choose(view, steps)
