"""A process that runs one call at a time for its parent, can be killed at once, and never outlives it."""

import atexit
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any

# A worker has one core, so NumPy gets one thread. A fixed hash keeps a set's order the same in every worker.
_SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}
_PR_SET_PDEATHSIG = 1


class Died(Exception):
    """The child ended before it answered. A negative status is the signal that ended it."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Child:
    """`shared` is memory that both sides can see. It goes before the arguments of every call."""

    def __init__(self, *shared: Any) -> None:
        context = multiprocessing.get_context("spawn")
        self.line, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, shared))
        with far_end, _settings_to_inherit(), _ctrl_c_held_back():
            self._process.start()
            atexit.register(self.kill)  # Or multiprocessing would wait for it, for ever.

    def ask(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        with suppress(ConnectionError):  # `answer` will tell of its death.
            self.line.send((function, arguments))

    def is_done(self, seconds: float = 0) -> bool:
        # The line alone would not tell of its death, if a process that it forked still held the far end.
        return bool(wait([self.line], seconds)) or not self._process.is_alive()

    def answer(self) -> Any:
        """Once it is done: what the call returned. It raises what the call raised, or Died."""
        try:
            if not self.line.poll():
                raise EOFError
            result, error = self.line.recv()
        except (EOFError, OSError):
            self._process.join(1)
            self.kill()
            raise Died(self._process.exitcode or 0) from None
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        atexit.unregister(self.kill)
        self._process.kill()
        self._process.join()
        self.line.close()


def _serve(line: Connection, shared: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops this process.
    _die_with_the_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = line.recv()
            try:
                line.send((function(*shared, *arguments), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                line.send((None, error))
    os._exit(0)


def _die_with_the_parent() -> None:
    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()
    if sys.platform == "linux":  # A thread never runs while compiled code holds the interpreter's lock.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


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
