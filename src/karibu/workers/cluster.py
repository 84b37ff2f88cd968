"""A pool on a Ray cluster that is running already."""

import logging
import os
import socket
from collections.abc import Callable
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.workers.pool import TASK_SECONDS, TRIES, Finished, Pool, T, Tasks, WorkersLost
from karibu.workers.resources import processor_limit

_SECONDS_TO_CONNECT = 5


class ClusterPool(Pool):
    def __init__(self, address: str, jobs: int | None) -> None:
        host, port = _host_and_port(address)
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        if host in ("localhost", "127.0.0.1", "::1"):
            # Or Ray would swap the host for the address from which this machine reaches a public DNS server.
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        try:
            import ray
        except ImportError:
            raise InvalidInput("arena-no-ray") from None
        try:
            # Ray itself would go on trying for minutes.
            socket.create_connection((host, port), _SECONDS_TO_CONNECT).close()
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise InvalidInput("arena-no-cluster", address=quoted(address), cause=_gist(error)) from None
        self._ray: Any = ray
        # Ray tells of a lost worker on standard output, amid our JSON, and has no public switch for that.
        self._ray._private.worker._worker_logs_enabled = False
        self._remote = self._ray.remote(num_cpus=1, max_retries=TRIES - 1)(_call)
        self.size = jobs or max(1, int(self._ray.cluster_resources().get("CPU", 1)))
        # A second task waits at each core, so that none idles while a result crosses the network.
        self._most_sent = jobs or 2 * self.size

    def as_finished(
        self, function: Callable[..., T], tasks: Tasks, seconds: float | None = TASK_SECONDS
    ) -> Finished[T]:
        waiting = enumerate(tasks)
        sent: dict[Any, int] = {}

        def top_up() -> None:
            for number, arguments in islice(waiting, self._most_sent - len(sent)):
                sent[self._remote.remote(function, arguments, seconds)] = number

        try:
            top_up()
            while sent:
                [promise], _ = self._ray.wait(list(sent))
                finished = sent.pop(promise), self._result(promise)
                top_up()
                yield finished
        finally:
            for promise in sent if self._ray.is_initialized() else ():
                self._ray.cancel(promise, force=True)

    def close(self) -> None:
        self._ray.shutdown()

    def _result(self, promise: Any) -> Any:
        try:
            result, error = self._ray.get(promise)
        except self._ray.exceptions.RayError as failure:
            cause = getattr(failure, "cause", failure)
            raise WorkersLost("arena-cluster-failed", cause=_gist(cause)) from None
        if error is not None:
            raise error
        return result


def _call(
    function: Callable[..., T], arguments: tuple[Any, ...], seconds: float | None
) -> tuple[T | None, Exception | None]:
    """Returns the task's own error, which Ray would wrap in one of its own."""
    try:
        with processor_limit(seconds):
            return function(*arguments), None
    except Exception as error:
        return None, error


def _host_and_port(address: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{address}")
        if parts.hostname and parts.port and parts.netloc == address:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise InvalidInput("arena-bad-address", address=quoted(address))


def _gist(error: BaseException) -> str:
    return (getattr(error, "strerror", None) or str(error).strip() or repr(error)).splitlines()[0][:600]
