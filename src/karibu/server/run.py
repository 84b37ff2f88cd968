"""Runs the server until it is told to stop."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

import uvicorn

from karibu.server.app import create_app
from karibu.server.cost import charge_in
from karibu.server.http.protocol import Connection
from karibu.server.jobs import tuning
from karibu.server.jobs.own_bots import check_bots
from karibu.server.metrics import Metrics, served_at
from karibu.server.refusal import CannotStart
from karibu.server.settings import Settings
from karibu.server.store.database import COMMIT_SECONDS, PATIENCE_SECONDS
from karibu.server.store.tables import Store
from karibu.server.wiring import Services

# A socket that listens on `::` sees an IPv4 proxy at the last of these.
_OWN_MACHINE = "127.0.0.1,::1,::ffff:127.0.0.1"
# While a thread works, the event loop waits this long for the interpreter each time that it wakes.
_SWITCH_SECONDS = 0.0002

log = logging.getLogger(__name__)


def run(settings: Settings, ports: Sequence[int], ready: Callable[[int], None]) -> None:
    """Serve on the first of the ports that is free. `ready` is told which, once requests will be answered."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    check_bots(settings)
    tuning.allow_many_sockets()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(settings.host, ports))
        metrics = stack.enter_context(served_at(*settings.metrics)) if settings.metrics else None
        port = listener.getsockname()[1]
        restored = _serve(settings, listener, metrics, lambda: ready(port))
        while restored:
            log.warning("The database has been restored from a backup, so the server starts afresh.")
            if sys.platform == "win32":  # There a socket belongs for good to the first loop that used it.
                listener.close()
                listener = stack.enter_context(_listen(settings.host, [port]))
            restored = _serve(settings, listener, metrics, lambda: None)


def _serve(
    settings: Settings, listener: socket.socket, metrics: Metrics | None, ready: Callable[[], None]
) -> bool:
    """True if it stopped because the database was restored, which makes all that is in memory wrong."""
    with closing(Store(settings.database)) as store:
        services = Services(settings, store)
        app = create_app(services)
        config = uvicorn.Config(
            metrics.measure(app, services) if metrics else app,
            http=Connection,
            loop="karibu.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            log_config=None,
            log_level="error",  # Or any stranger could fill the log with warnings of bad requests.
            access_log=False,  # A table's id lets anyone watch it.
            server_header=False,
            ws_max_size=settings.limits.socket_message_bytes,
            ws_per_message_deflate=False,  # A push is a few kilobytes, and not worth the time.
            timeout_keep_alive=75,
            # A move that waits for the database must get its true answer first.
            timeout_graceful_shutdown=PATIENCE_SECONDS + COMMIT_SECONDS + 1,
            forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", _OWN_MACHINE),
        )
        config.load()
        # Uvicorn passes the signal on once it has stopped, and the database must still be closed then.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        ready()
        # Uvicorn closes the socket that it is given, and the port must stay open for a fresh start.
        _Server(config, services).run([listener.dup()])
        return store.database.is_outdated


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, services: Services) -> None:
        super().__init__(config)
        self._services = services

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        charge_in(asyncio.get_running_loop())
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._services.store.database.is_outdated

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.rates.pacing.stopping.set()
        self._services.presence.close()
        await super().shutdown(sockets)


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server(
                (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
            )
        except (OSError, ValueError, TypeError) as error:
            cause = getattr(error, "errno", None)
            # Windows reserves whole ranges of ports, and answers for them with EACCES.
            if cause != errno.EADDRINUSE and not (cause == errno.EACCES and port != ports[-1]):
                raise CannotStart(
                    "server-cannot-listen", host=host, port=str(port), cause=str(error)
                ) from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotStart("server-port-taken", port=str(port))
