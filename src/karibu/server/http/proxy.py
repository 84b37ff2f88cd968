"""Lets the server stand behind a proxy that serves it under a path, or that asks for a password."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

TOKEN_HEADER = "karibu-token"
"""Carries a token where the proxy's password takes the Authorization header."""


class BehindProxy:
    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        # One proxy passes the prefix on, another strips it, and a third leaves a second slash in its place.
        self._prefix = re.compile(f"^(?:{re.escape(prefix)}(?:/|$)|/+)") if prefix else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._prefix and scope["type"] != "lifespan":
            scope["path"] = self._prefix.sub("/", scope["path"])
        if scope["type"] == "http" and TOKEN_HEADER in Headers(scope=scope):
            send = _without_401(send)
        await self._app(scope, receive, send)


def _without_401(send: Send) -> Send:
    """A browser takes any 401 to mean that the proxy's password was wrong, and asks for it again."""

    async def send_403_instead(message: Message) -> None:
        if message["type"] == "http.response.start" and message["status"] == 401:
            message["status"] = 403
        await send(message)

    return send_403_instead
