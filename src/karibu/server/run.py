"""Runs the server until it is told to stop."""

import errno
import gc
import logging
import socket
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

import uvicorn

from karibu.server.app import create_app
from karibu.server.club import Club
from karibu.server.refusal import CannotStart
from karibu.server.settings import Settings
from karibu.server.store.tables import Store


def run(settings: Settings, ports: Iterable[int], ready: Callable[[int], None]) -> None:
    """Serve on the first of the ports that is free. `ready` is told which, once requests will be answered."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    with closing(_listen(settings.host, ports)) as listener, closing(Store(settings.database)) as store:
        config = uvicorn.Config(
            create_app(Club(settings, store)),
            log_config=None,
            access_log=False,  # A table's id lets anyone watch it.
            server_header=False,
            ws_max_size=settings.limits.socket_message_bytes,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
        )
        config.load()
        gc.freeze()  # Or every full collection would walk all the libraries' objects, while requests wait.
        ready(listener.getsockname()[1])
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, ports: Iterable[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server(
                (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
            )
        except (OSError, ValueError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CannotStart(
                    "server-cannot-listen", host=host, port=str(port), cause=str(error)
                ) from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotStart("server-port-taken", port=str(port))


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
