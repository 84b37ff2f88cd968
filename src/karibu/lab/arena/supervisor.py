"""Watches the referee's process from outside, where a bot that hangs or crashes can do no harm."""

import ctypes
import signal
import threading
from multiprocessing.heap import Arena as SharedBytes
from time import perf_counter

from karibu.engine.errors import InvalidInput
from karibu.engine.state import NOBODY
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.referee import death_in_words, play_in_child
from karibu.lab.arena.results import Forfeit, Played
from karibu.lab.arena.scoresheet import Scoresheet
from karibu.text import say
from karibu.workers.child import TICK_SECONDS, Child, Died, Overdue
from karibu.workers.pool import TASK_SECONDS, TRIES, WorkersLost
from karibu.workers.program import kill_program

SECONDS_TO_LOAD = 60
# A process that was ended from outside: by SIGKILL, which not every platform names, or by SIGTERM.
KILLED = (-9, -signal.SIGTERM)


class Supervisor:
    """It keeps one referee from game to game, and starts another when that one is lost."""

    def __init__(self) -> None:
        self._referee: Child | None = None
        # multiprocessing's RawValue would take a whole page, and SharedMemory leaks if its owner is killed.
        self._memory = SharedBytes(ctypes.sizeof(Scoresheet))
        self._sheet = Scoresheet.from_buffer(self._memory.buffer)
        self._earlier_moves = bytearray()

    def play(self, contest: Contest, number: int) -> Played:
        tries = 0
        while True:
            tries += 1
            try:
                return self._refereed(contest, number)
            except Overdue as hang:
                if self._sheet.seat == NOBODY:
                    raise WorkersLost("arena-task-overdue", seconds=hang.seconds) from None
                detail = say("arena-hung", {"seconds": hang.seconds})
                return self._forfeited(contest, number, Forfeit(self._sheet.seat, "hung", detail))
            except Died as death:
                seat = self._sheet.seat
                if tries < TRIES and (seat == NOBODY or death.status in KILLED):
                    continue
                if seat == NOBODY:
                    raise WorkersLost("arena-worker-dies", tries=TRIES, status=death.status) from None
                forfeit = Forfeit(seat, "crashed", death_in_words(death.status))
                return self._forfeited(contest, number, forfeit)

    def stop(self) -> None:
        if self._referee:
            self._referee.kill()
            self._referee = None
            for pid in filter(None, self._sheet.programs):
                kill_program(pid)

    def _refereed(self, contest: Contest, number: int) -> Played:
        sheet = self._sheet
        sheet.clear()
        self._earlier_moves.clear()
        # Ticks are counted, not the clock read, so that no bot forfeits for a run's being suspended.
        calls, ticks = 0, 0

        def on_tick() -> None:
            nonlocal calls, ticks
            seat, loading = sheet.seat, sheet.loading
            calls, ticks = (calls, ticks + 1) if calls == sheet.calls else (sheet.calls, 0)
            if ticks * TICK_SECONDS >= (limit := _limit(contest, number, seat, loading)):
                raise Overdue(limit)

        child = self._referee = self._referee or Child(self._memory)
        try:
            return child.call(
                play_in_child, (contest, number), on_tick=on_tick, on_progress=self._earlier_moves.extend
            )
        except BaseException:
            self.stop()
            raise

    def _forfeited(self, contest: Contest, number: int, forfeit: Forfeit) -> Played:
        if self._sheet.loading:
            name = contest.entrants[contest.seating(number)[forfeit.seat]].name
            raise InvalidInput("arena-cannot-load", bot=name, cause=forfeit.detail)
        game = contest.dealt(number)
        for move in (self._earlier_moves + self._sheet.text).decode().splitlines():
            game.play(move)
        return self._sheet.closed(contest, number, game, forfeit)


def _limit(contest: Contest, number: int, seat: int, loading: bool) -> float:
    if seat == NOBODY:
        return TASK_SECONDS
    if loading:
        return max(SECONDS_TO_LOAD, contest.timeout)
    return contest.timeout + contest.entrants[contest.seating(number)[seat]].seconds


class _Kept(threading.local):
    """One to a worker, which outlives its tasks, since a referee takes longer to start than many games."""

    supervisor: Supervisor | None = None


_kept = _Kept()


def play_games(contest: Contest, numbers: range) -> tuple[list[Played], float]:
    """A worker's task: the games, and how long they took."""
    began = perf_counter()
    supervisor = _kept.supervisor = _kept.supervisor or Supervisor()
    return [supervisor.play(contest, number) for number in numbers], perf_counter() - began


def stop_own_referee() -> None:
    """For a caller that was its own worker."""
    if _kept.supervisor:
        _kept.supervisor.stop()
