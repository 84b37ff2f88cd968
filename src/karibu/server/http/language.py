"""Words whatever a request is told in the language that its Accept-Language asks for."""

import re
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from karibu.text.language import ENGLISH, first_known, speaking

_MOST_READ = 500
_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]*)?)")


class Interpreter:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        with speaking(accepted(Headers(scope=scope))):
            await self._app(scope, receive, send)


def accepted(headers: Headers) -> str:
    return _preferred(headers.get("accept-language", "")[:_MOST_READ])


@lru_cache(256)
def _preferred(header: str) -> str:
    wishes = sorted(header.split(","), key=_weight, reverse=True)
    return first_known(wish.partition(";")[0] for wish in wishes if _weight(wish)) or ENGLISH


def _weight(wish: str) -> float:
    found = _WEIGHT.search(wish)
    return float(found[1]) if found else 1
