"""Prometheus metrics, on a port of their own.

Behind a proxy every request comes from the operator's own machine, so no route of the site could tell the
operator from a player.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPMethod

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from karibu.server.refusal import CannotStart
from karibu.server.wiring import Services

_SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """No label holds anything that a client wrote, so none can leak a table's id or grow without bound."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "karibu_requests", "HTTP requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "karibu_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=registry
        )
        self._changes = Counter("karibu_table_changes", "Changes to tables stored.", registry=registry)
        self._watchers = Gauge("karibu_watchers", "Open sockets and held requests.", registry=registry)
        self._watched = Gauge("karibu_tables_watched", "Tables that someone has open.", registry=registry)
        self._in_memory = Gauge("karibu_tables_in_memory", "Tables in memory.", registry=registry)
        self._queued = Gauge("karibu_jobs", "Jobs waiting or running.", ["kind"], registry=registry)

    def measure(self, app: ASGIApp, services: Services) -> ASGIApp:
        """The app, with its requests counted. The gauges are read only when Prometheus asks."""
        services.tables.listeners.append(lambda _: self._changes.inc())
        self._watchers.set_function(services.presence.count)
        self._watched.set_function(lambda: len(services.presence.watched()))
        self._in_memory.set_function(services.tables.count_in_memory)
        self._queued.labels("bot").set_function(services.bots.count)
        self._queued.labels("hint").set_function(services.hints.count)
        self._queued.labels("review").set_function(services.reviews.count)

        async def counted(scope: Scope, receive: Receive, send: Send) -> None:
            began = time.perf_counter()

            async def send_and_count(message: Message) -> None:
                if message["type"] == "http.response.start":
                    route = _route_of(scope)
                    self._requests.labels(route, message["status"]).inc()
                    self._seconds.labels(route).observe(time.perf_counter() - began)
                await send(message)

            await app(scope, receive, send_and_count if scope["type"] == "http" else send)

        return counted


@contextmanager
def served_at(host: str, port: int) -> Iterator[Metrics]:
    metrics = Metrics()
    try:
        server, _ = start_http_server(port, host, metrics.registry)
    except (OSError, ValueError) as error:
        raise CannotStart(
            "server-cannot-serve-metrics", host=host, port=str(port), cause=str(error)
        ) from None
    with server:
        try:
            yield metrics
        finally:
            server.shutdown()


def _route_of(scope: Scope) -> str:
    """The route's pattern. The page's files, and whatever was refused before routing, are `other`."""
    pattern = getattr(scope.get("route"), "path", "")
    is_known = pattern.startswith("/api/") and scope["method"] in HTTPMethod.__members__
    return f"{scope['method']} {pattern}" if is_known else "other"
