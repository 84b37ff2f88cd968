"""Mends two things in Uvicorn's fast parser.

It would collect a request's headers without end, and it drops the body of a request that offers HTTP/2.
"""

import asyncio
import sys

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from karibu.text import say
from karibu.text.language import ENGLISH

HEAD_BYTES = 65_536
HEAD_SECONDS = 30


class Connection(HttpToolsProtocol):
    _received = b""
    _in_head = True
    _head_bytes = 0
    _head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_head()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._received = data
        super().data_received(data)
        self._received = b""
        # Most heads come whole, and need no timer.
        if self._in_head and not self.transport.is_closing():
            self._await_head()
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self.send_400_response(say("server-head-too-large", None, ENGLISH))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_head = True

    def on_headers_complete(self) -> None:
        self._stop_awaiting_head()
        if not self._declines_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._declines_upgrade():
            super().on_message_complete()

    def _declines_upgrade(self) -> bool:
        offered = self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"
        return offered and not self._should_upgrade()

    def _unsupported_upgrade_warning(self) -> None:
        """Uvicorn calls this where the parser stops. The request is read again, without its offer."""
        stopped = sys.exception()
        if stopped is None or not self._declines_upgrade():
            return
        version = self.parser.get_http_version().encode()
        lines = [b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)]
        lines += [name + b": " + value for name, value in self.headers if name != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        again = b"\r\n".join([*lines, b"", self._received[stopped.args[0] :]])
        self.loop.call_soon(self._read_again, again)

    def _read_again(self, request: bytes) -> None:
        if not self.transport.is_closing():
            self.data_received(request)

    def _await_head(self) -> None:
        self._head_timer = self._head_timer or self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_awaiting_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
        self._in_head, self._head_timer, self._head_bytes = False, None, 0
