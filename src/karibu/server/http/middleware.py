"""What every request passes first: its turn, and checks of Host, Origin, rate and size."""

import asyncio
import re
from collections.abc import Coroutine
from contextlib import suppress
from ipaddress import ip_network
from typing import cast

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from karibu.server.cost import charged
from karibu.server.http import address
from karibu.server.http.errors import error_response
from karibu.server.refusal import Refusal
from karibu.server.services.pacing import Client
from karibu.server.wiring import Services

BODY_SECONDS = 30

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::\d{1,5})?")
_FILE_ROUTES = ("/api/tables", "/api/files", "/api/rules", "/api/studies")

# Safari before 15.4 does not count a socket to the same host as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "media-src 'self'; manifest-src 'self'; connect-src 'self'{sockets}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class RequestChecks:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._rates = services.rates
        self._settings = services.settings
        self._names = address.own_names(services.settings)
        self._public_origin = address.public_origin(services.settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        try:
            await self._serve(scope, receive, send)
        except asyncio.CancelledError:  # Uvicorn cancels what still runs when a stop's time is up.
            if scope["type"] == "http":
                with suppress(RuntimeError):  # The answer has begun.
                    await error_response(Refusal(503, "server-stopping"))(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        scope["karibu.client"] = client_name(scope["client"][0] if scope.get("client") else "")
        if scope["type"] == "http":
            send = _with_headers(send, host, scope["path"])
        try:
            client = self._rates.pacing.client(scope["karibu.client"])
            self._check_origin(host, headers.get("origin"))
            self._rates.requests.spend(scope["karibu.client"])
            if scope["type"] == "http":
                receive = await self._with_body(scope, headers, receive)
            await self._rates.pacing.turn(client)
            if self._rates.pacing.stopping.is_set():
                raise Refusal(503, "server-stopping")
        except Refusal as refusal:
            if scope["type"] == "http":
                await error_response(refusal)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return
        receive, send = self._in_turn(client, receive, send)
        await charged(client.account, cast("Coroutine[None, None, None]", self._app(scope, receive, send)))

    def _in_turn(self, client: Client, receive: Receive, send: Send) -> tuple[Receive, Send]:
        """Each message on a socket, and each piece of a large file, takes its turn as a request does."""

        async def receive_in_turn() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                await self._rates.pacing.turn(client)
            return message

        async def send_in_turn(message: Message) -> None:
            if message["type"].startswith("websocket.") or message.get("more_body"):
                await self._rates.pacing.turn(client)
            await send(message)

        return receive_in_turn, send_in_turn

    def _check_origin(self, host: str, origin: str | None) -> None:
        match = _HOST.fullmatch(host)
        name = match and (match[1] or match[2])
        # A web site can point its own name at this machine, but it cannot own a bare address.
        if not name or not (name in self._names or address.as_ip(name)):
            raise Refusal(403, "server-foreign-host", host=host[:100])
        if origin not in (None, f"http://{host}", f"https://{host}", self._public_origin):
            raise Refusal(403, "server-foreign-origin")

    async def _with_body(self, scope: Scope, headers: Headers, receive: Receive) -> Receive:
        """Read the body here, where it can be cut short."""
        if "content-length" not in headers and "transfer-encoding" not in headers:
            return receive
        limits = self._settings.limits
        most = limits.file_bytes if _takes_file(scope["path"]) else limits.body_bytes
        too_large = Refusal(413, "server-body-too-large", most=most)
        if int(headers.get("content-length", 0)) > most:
            raise too_large
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while more:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise TimeoutError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise Refusal(408, "server-body-too-slow") from None
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again


def client_name(host: str) -> str:
    """One household has one IPv4 address, but a whole /64 of IPv6."""
    ip = address.as_ip(host) if ":" in host else None
    if ip is None:
        return host
    return str(ip if ip.version == 4 else ip_network((int(ip), 64), strict=False))


def _with_headers(send: Send, host: str, path: str) -> Send:
    # A policy cannot name an IPv6 address.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) and "[" not in host else ""
    added = [*_HEADERS, (b"content-security-policy", _POLICY.format(sockets=sockets).encode())]
    if path.startswith("/api/"):
        added.append((b"cache-control", b"no-store"))

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *added]
        await send(message)

    return send_with_headers


def _takes_file(path: str) -> bool:
    return path in _FILE_ROUTES or path.startswith("/api/cardboard/")
