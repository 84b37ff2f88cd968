"""A process that runs one call at a time for its parent, can be killed at once, and never outlives it."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

from karibu.workers.resources import lower_priority, processor_limit, ran_out_of_time, signal_at_parents_death

T = TypeVar("T")
Progress: TypeAlias = Callable[[Any], None]

TICK_SECONDS = 0.1

# A worker has one core, so NumPy gets one thread. A fixed hash keeps a set's order the same in every worker.
_SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}
# Starting a child changes this process's environment for a moment.
_STARTING = threading.Lock()


class Died(Exception):
    """The child ended before it answered. A negative status is the signal that ended it."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Overdue(Exception):
    """The call ran past its deadline, and its process was ended."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class Child:
    """`shared` is memory that both sides can see. It goes before the arguments of every call.

    On Linux it also ends with the thread that made it. It uses a pipe and no semaphore, so a parent that
    is killed leaves nothing behind.
    """

    def __init__(self, *shared: Any, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, shared))
        with far_end, _STARTING, _settings_to_inherit(), _main_script_hidden(), _ctrl_c_held_back():
            self._process.start()
            atexit.register(self.kill)  # Or multiprocessing would wait for it, for ever.
        self.pid = self._process.pid or 0
        lower_priority(self.pid, niceness)

    @property
    def is_killed(self) -> bool:
        return self._pipe.closed

    def call(
        self,
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        *,
        on_tick: Callable[[], None],
        processor_seconds: float | None = None,
        on_progress: Progress | None = None,
    ) -> T:
        """What the function returns. It raises what the function raised, or Died, or Overdue.

        `on_tick` is called every tick meanwhile, and ends the call and the child by raising. With
        `on_progress`, the function is given a keyword `progress` that leads to it.
        """
        try:
            with suppress(ConnectionError):  # The wait tells of its death.
                self._pipe.send((function, arguments, processor_seconds, on_progress is not None))
            kind, content = self._wait(on_tick, on_progress)
        except BaseException as error:
            self.kill()
            if isinstance(error, Died) and processor_seconds and ran_out_of_time(error.status):
                raise Overdue(processor_seconds) from None
            raise
        if kind == "error":
            raise content
        result: T = content
        return result

    def kill(self) -> None:
        atexit.unregister(self.kill)
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _wait(self, on_tick: Callable[[], None], on_progress: Progress | None) -> tuple[str, Any]:
        while True:
            tick_at = time.monotonic() + TICK_SECONDS
            while message := self._receive(tick_at - time.monotonic()):
                if message[0] != "progress":
                    return message
                if on_progress:
                    on_progress(message[1])
            on_tick()

    def _receive(self, seconds: float) -> tuple[str, Any] | None:
        if seconds <= 0:
            return None
        # The pipe alone would not tell of its death, if a process that it forked still held the far end.
        with suppress(EOFError, OSError):
            if not self._pipe.poll(seconds) and self._process.is_alive():
                return None
            if self._pipe.poll():
                message: tuple[str, Any] = self._pipe.recv()
                return message
        self._process.join(1)
        raise Died(self._process.exitcode or 0)


def _serve(pipe: Connection, shared: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops this process.
    _die_with_the_parent()
    with suppress(EOFError, OSError):
        while True:
            function, arguments, seconds, reports = pipe.recv()
            keywords = {"progress": lambda news: pipe.send(("progress", news))} if reports else {}
            try:
                with processor_limit(seconds):
                    result = function(*shared, *arguments, **keywords)
                pipe.send(("result", result))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send(("error", error))
    os._exit(0)


def _die_with_the_parent() -> None:
    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()
    signal_at_parents_death()  # A thread never runs while compiled code holds the interpreter's lock.


@contextmanager
def _settings_to_inherit() -> Iterator[None]:
    before = {name: os.environ[name] for name in _SETTINGS if name in os.environ}
    os.environ.update(_SETTINGS)
    try:
        yield
    finally:
        for name in _SETTINGS:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """Or multiprocessing would run the caller's script again in the child."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """The child inherits the mask, so that Ctrl-C draws no traceback from it while it loads."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
