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


class WorkersLost(KaribuError):
    """Work that could not be done, since the processes that were doing it have gone."""


class Pool(ABC):
    """A task is a module's function with a tuple of arguments, and is run again if its worker is killed.

    Work starts when the first result is asked for, and tasks are drawn only as workers come free.
    What a task raises is raised in place of its result.
    """

    size = 1

    def map(self, function: Callable[..., T], tasks: Tasks) -> Generator[T, None, None]:
        """The results, in the order of the tasks."""
        early: dict[int, T] = {}
        due = 0
        with closing(self.as_finished(function, tasks)) as finished:
            for number, result in finished:
                early[number] = result
                while due in early:
                    yield early.pop(due)
                    due += 1

    @abstractmethod
    def as_finished(self, function: Callable[..., T], tasks: Tasks) -> Finished[T]:
        """Each result as soon as it is ready, after its task's number."""

    def close(self) -> None:  # noqa: B027
        """Stop the workers."""


class InProcess(Pool):
    def as_finished(self, function: Callable[..., T], tasks: Tasks) -> Finished[T]:
        for number, arguments in enumerate(tasks):
            yield number, function(*arguments)
