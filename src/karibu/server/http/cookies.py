"""The server's two cookies: a browser's key, and the proof that a member has signed in on it before."""

import re
from typing import Literal

from fastapi import Request, Response
from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from karibu.server import browser_key
from karibu.server.http.address import prefix_of
from karibu.server.http.dependencies import services_of
from karibu.server.schemas.requests import OWNER_KEY

Cookie = Literal["key", "device"]

# Browsers keep none for longer. The key's is set again at each visit.
_SECONDS = 400 * 86400


class KeyCookie:
    """Notes the browser's key for `browser_key.meant_by`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            browser_key.in_cookie.set(read(HTTPConnection(scope), "key"))
        await self._app(scope, receive, send)


def read(connection: HTTPConnection, cookie: Cookie) -> str | None:
    # SameSite does not keep out another port of this host, nor another host of its domain.
    if not connection.cookies or connection.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        return None
    value = connection.cookies.get(_name(connection, cookie), "")
    return value if re.fullmatch(OWNER_KEY, value) and value != browser_key.PLACEHOLDER else None


def write(request: Request, response: Response, cookie: Cookie, value: str) -> None:
    response.set_cookie(
        _name(request, cookie),
        value,
        max_age=_SECONDS,
        path=f"{prefix_of(services_of(request).settings)}/",
        # The browser says how it came. Behind a proxy, the server's own connection is plain HTTP.
        secure=request.headers.get("origin", request.url.scheme).startswith("https"),
        httponly=True,
        samesite="strict",
    )


def _name(connection: HTTPConnection, cookie: Cookie) -> str:
    """A browser shares cookies among all of a host's ports and paths, where other clubs may be."""
    settings = services_of(connection).settings
    found = re.search(r":(\d+)(?:/|$)", settings.public_url or connection.headers.get("host", ""))
    parts = ["karibu", cookie, found[1] if found else "", *prefix_of(settings).split("/")]
    return "-".join(filter(None, parts))
