"""What every pool does, and the pool that needs no other process."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import Any, TypeAlias, TypeVar

from karibu.engine.errors import KaribuError

T = TypeVar("T")
Tasks: TypeAlias = Iterable[tuple[Any, ...]]
Finished: TypeAlias = Generator[tuple[int, T], None, None]

TRIES = 4
TASK_SECONDS = 3600


class WorkersLost(KaribuError):
    """Work that could not be done, since the processes that were doing it have gone, or were stopped."""


class Pool(ABC):
    """A task is a module's function with a tuple of arguments, and is run again if its worker is killed.

    Work starts when the first result is asked for, and tasks are drawn only as workers come free.
    What a task raises is raised in place of its result. A worker is stopped when a task has used `seconds`
    of processor time; None is for tasks that keep deadlines of their own.
    """

    size = 1

    def map(
        self, function: Callable[..., T], tasks: Tasks, seconds: float | None = TASK_SECONDS
    ) -> Generator[T, None, None]:
        """The results, in the order of the tasks."""
        early: dict[int, T] = {}
        due = 0
        with closing(self.as_finished(function, tasks, seconds)) as finished:
            for number, result in finished:
                early[number] = result
                while due in early:
                    yield early.pop(due)
                    due += 1

    @abstractmethod
    def as_finished(
        self, function: Callable[..., T], tasks: Tasks, seconds: float | None = TASK_SECONDS
    ) -> Finished[T]:
        """Each result as soon as it is ready, after its task's number."""

    def close(self) -> None:  # noqa: B027
        """Stop the workers."""


class InProcess(Pool):
    """It has no worker to stop, and so no deadline."""

    def as_finished(
        self, function: Callable[..., T], tasks: Tasks, seconds: float | None = TASK_SECONDS
    ) -> Finished[T]:
        for number, arguments in enumerate(tasks):
            yield number, function(*arguments)
