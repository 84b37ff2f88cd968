"""Measures the processor time that a request takes, in the event loop and in threads."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(slots=True, eq=False)
class Account:
    """What one client has cost."""

    give_way: Callable[[], Awaitable[None]]
    """Returns when the client may start a long job."""
    long_job: asyncio.Lock = field(default_factory=asyncio.Lock)
    unpaid_seconds: float = 0.0
    jobs: int = 0
    """Its jobs that are in threads, whose cost is not known yet."""


@dataclass(slots=True)
class _Payer:
    account: Account | None


_PAYER: ContextVar[_Payer | None] = ContextVar("payer", default=None)
_AT_LONG_WORK: list[Account] = []


async def charged(account: Account, work: Coroutine[Any, Any, Result]) -> Result:
    """Do the work. While it lasts, the tasks and jobs that it starts are charged to the account too."""
    payer = _Payer(account)
    _PAYER.set(payer)
    try:
        return await _Timed(work, payer)
    finally:
        payer.account = None


@asynccontextmanager
async def long_work() -> AsyncIterator[None]:
    """A client has one such piece of work at a time, and pays for each before the next."""
    payer = _PAYER.get()
    if account := payer and payer.account:
        async with account.long_job:
            await account.give_way()
            _AT_LONG_WORK.append(account)
            try:
                yield
            finally:
                _AT_LONG_WORK.remove(account)
    else:
        yield


def has_long_work() -> bool:
    return bool(_AT_LONG_WORK)


async def in_thread(
    job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    async with long_work():
        return await asyncio.to_thread(job, *args, **kwargs)


def charge_in(loop: asyncio.AbstractEventLoop) -> None:
    """Have the loop's tasks and `asyncio.to_thread` charge whoever starts them."""

    def task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> "asyncio.Task[Any]":
        payer = _PAYER.get()
        return asyncio.Task(_Timed(work, payer) if payer and payer.account else work, loop=loop, **options)

    loop.set_task_factory(task)
    # The threads take turns at the interpreter with the loop, so more of them would only slow it.
    loop.set_default_executor(ChargingThreads(2, "karibu-work"))


class ChargingThreads(ThreadPoolExecutor):
    def submit(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        payer = _PAYER.get()
        account = payer.account if payer else None
        if account is None:
            return super().submit(job, *args, **kwargs)
        loop, seconds = asyncio.get_running_loop(), 0.0

        def timed() -> Result:
            nonlocal seconds
            began = time.thread_time()
            try:
                return job(*args, **kwargs)
            finally:
                seconds = time.thread_time() - began

        def settle() -> None:
            account.jobs -= 1
            account.unpaid_seconds += seconds

        future = super().submit(timed)
        account.jobs += 1
        future.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(settle))
        return future


class _Timed(Coroutine[Any, Any, Result]):
    """A coroutine that adds up the time between its waits."""

    def __init__(self, work: Coroutine[Any, Any, Result], payer: _Payer) -> None:
        self._work = work
        self._payer = payer

    def send(self, value: Any) -> Any:
        return self._step(self._work.send, value)

    def throw(self, *error: Any) -> Any:
        return self._step(self._work.throw, *error)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Generator[Any, Any, Result]:
        return self

    def __next__(self) -> Any:
        return self.send(None)

    def __getattr__(self, name: str) -> Any:
        """AnyIO asks a task's coroutine for its frame."""
        return getattr(self._work, name)

    def _step(self, step: Callable[..., Any], *arguments: Any) -> Any:
        began = time.thread_time()
        try:
            return step(*arguments)
        finally:
            if account := self._payer.account:
                account.unpaid_seconds += time.thread_time() - began
