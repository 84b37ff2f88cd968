"""A pool of this machine's processes. The standard library's cannot stop a task, or outlive a worker."""

from collections.abc import Callable
from itertools import islice
from multiprocessing.connection import wait
from typing import Any, NamedTuple

from karibu.workers.child import Child, Died
from karibu.workers.pool import TRIES, Finished, Pool, T, Tasks, WorkersLost


class _Task(NamedTuple):
    number: int
    arguments: tuple[Any, ...]
    tries: int = 1


class ProcessPool(Pool):
    def __init__(self, size: int) -> None:
        self.size = size
        self._children: list[Child] = []
        self._idle: list[Child] = []

    def as_finished(self, function: Callable[..., T], tasks: Tasks) -> Finished[T]:
        waiting = (_Task(number, arguments) for number, arguments in enumerate(tasks))
        busy: dict[Child, _Task] = {}

        def start(task: _Task) -> None:
            child = self._idle.pop() if self._idle else self._new_child()
            busy[child] = task
            child.ask(function, task.arguments)

        try:
            for task in islice(waiting, self.size):
                start(task)
            while busy:
                child = _first_done(list(busy))
                try:
                    result = child.answer()
                except Died as death:
                    task = busy.pop(child)
                    if task.tries == TRIES:
                        raise WorkersLost("arena-worker-dies", tries=TRIES, status=death.status) from None
                    start(task._replace(tries=task.tries + 1))
                    continue
                number = busy.pop(child).number
                self._idle.append(child)
                if following := next(waiting, None):
                    start(following)
                yield number, result
        finally:
            for child in busy:
                child.kill()

    def close(self) -> None:
        for child in self._children:
            child.kill()

    def _new_child(self) -> Child:
        self._children.append(Child())
        return self._children[-1]


def _first_done(children: list[Child]) -> Child:
    while True:
        ready = wait([child.line for child in children], 1)
        for child in children:
            if child.line in ready or (not ready and child.is_done()):
                return child
