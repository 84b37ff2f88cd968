"""The pool of this machine's processes. The standard library's cannot stop a job, or outlive a worker."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, Generic

from karibu.workers.child import TICK_SECONDS, Child, Died, Overdue, Progress
from karibu.workers.pool import TASK_SECONDS, TRIES, Finished, Pool, T, Tasks, WorkersLost
from karibu.workers.resources import COUNTS_PROCESSOR_TIME, allow_open_files, use_idle_time_only

# A busy machine makes a job wait, so on the clock it may take this many times its processor time.
CLOCK_FACTOR = 6 if COUNTS_PROCESSOR_TIME else 1
_SECONDS_TO_START = 600
_FILES_A_CHILD, _OTHER_FILES = 4, 256


@dataclass
class _Job(Generic[T]):
    function: Callable[..., T]
    arguments: tuple[Any, ...]
    seconds: float | None
    on_progress: Progress | None = None
    is_cancelled: bool = False


def _nothing() -> None:
    pass


class ProcessPool(Pool):
    """Children start as they are needed, and first call `prepare`, which counts towards no deadline.

    Each running job has a thread that waits for it, since Windows cannot wait for over 63 pipes in one.
    """

    def __init__(self, size: int, *, niceness: int = 0, prepare: Callable[[], None] = _nothing) -> None:
        self.size = size
        self._niceness = niceness
        self._prepare = prepare
        self._threads = ThreadPoolExecutor(size, "worker")
        self._children: set[Child] = set()
        self._idle: SimpleQueue[Child] = SimpleQueue()
        self._is_closed = False
        allow_open_files(_FILES_A_CHILD * size + _OTHER_FILES)

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        seconds: float,
        on_progress: Progress | None = None,
    ) -> T:
        """One job, which raises Overdue after `seconds` of processor time. Cancelling kills its process.

        `on_progress` is called in another thread.
        """
        job = _Job(function, arguments, seconds, on_progress)
        try:
            return await asyncio.wrap_future(self._threads.submit(self._run, job))
        finally:
            job.is_cancelled = True

    def as_finished(
        self, function: Callable[..., T], tasks: Tasks, seconds: float | None = TASK_SECONDS
    ) -> Finished[T]:
        waiting = enumerate(tasks)
        running: dict[Future[T], tuple[int, _Job[T]]] = {}
        done: SimpleQueue[Future[T]] = SimpleQueue()

        def top_up() -> None:
            for number, arguments in islice(waiting, self.size - len(running)):
                job = _Job(function, arguments, seconds)
                future = self._threads.submit(self._run, job)
                running[future] = number, job
                future.add_done_callback(done.put)

        try:
            top_up()
            while running:
                try:
                    future = done.get(timeout=TICK_SECONDS)  # On Windows, Ctrl-C cannot break a wait.
                except Empty:
                    continue
                finished = running.pop(future)[0], future.result()
                top_up()
                yield finished
        except Overdue as late:
            raise WorkersLost("arena-task-overdue", seconds=late.seconds) from None
        finally:
            for _, job in running.values():
                job.is_cancelled = True

    def use_idle_time_only(self) -> None:
        """For as long as the present children live."""
        for child in self._children.copy():
            use_idle_time_only(child.pid)

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(cancel_futures=True)
        while self._children:
            self._children.pop().kill()

    def _run(self, job: _Job[T]) -> T:
        status = 0
        for _ in range(TRIES):
            try:
                return self._attempt(job)
            except Died as death:
                status = death.status
        raise WorkersLost("arena-worker-dies", tries=TRIES, status=status)

    def _attempt(self, job: _Job[T]) -> T:
        try:
            child = self._idle.get_nowait()
        except Empty:
            child = self._new_child()
        try:
            self._check_wanted(job)
            return self._call(child, job)
        finally:
            if child.is_killed:
                self._children.discard(child)
            else:
                self._idle.put(child)

    def _new_child(self) -> Child:
        child = Child(niceness=self._niceness)
        try:
            self._call(child, _Job(self._prepare, (), _SECONDS_TO_START))
        except BaseException:
            child.kill()
            raise
        self._children.add(child)
        return child

    def _call(self, child: Child, job: _Job[T]) -> T:
        # Ticks are counted, not the clock read, so that no job is late for the program's being suspended.
        ticks = 0

        def on_tick() -> None:
            nonlocal ticks
            ticks += 1
            self._check_wanted(job)
            if job.seconds is not None and ticks * TICK_SECONDS >= job.seconds * CLOCK_FACTOR:
                raise Overdue(job.seconds)

        return child.call(
            job.function,
            job.arguments,
            on_tick=on_tick,
            processor_seconds=job.seconds,
            on_progress=job.on_progress,
        )

    def _check_wanted(self, job: _Job[T]) -> None:
        if job.is_cancelled or self._is_closed:
            raise CancelledError
