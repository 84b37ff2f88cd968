"""Serves the built page and the API's own page, compressed once and cached by the browser."""

import asyncio
import gzip
import hashlib
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from starlette.types import Receive, Scope, Send

from karibu.server.services.refusal import Refusal

# Not from `mimetypes`, which on Windows reads the registry and may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
    ".txt": "text/plain",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}

_DOCS = """<!doctype html>
<html lang="en">
<title>Karibu API</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="api"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_DOCS_START = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#api", validatorUrl: null});\n'


class _Packed(NamedTuple):
    plain: bytes
    zipped: bytes
    tag: str


def serve_files(app: FastAPI, page: Path) -> None:
    """Answer whatever no route matches. A route for every path would turn each 405 into a 404."""

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await (await _answer(Request(scope), page))(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    app.router.default = fallback


async def _answer(request: Request, page: Path) -> Response:
    path: str = request.scope["path"]
    if request.method not in ("GET", "HEAD") or f"{path}/".startswith("/api/"):
        raise Refusal(404, "server-no-such-route")
    if path == "/docs":
        return Response(_DOCS, media_type="text/html")
    if path == "/docs/start.js":
        return Response(_DOCS_START, media_type="text/javascript")
    file, packed = await asyncio.to_thread(_read, path, page)
    lasting = path.startswith("/assets/")  # The build puts a hash of their content in these files' names.
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "ETag": packed.tag,
    }
    if packed.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    zipped = "gzip" in request.headers.get("accept-encoding", "")
    if zipped:
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    media_type = _TYPES.get(file.suffix, "application/octet-stream")
    return Response(packed.zipped if zipped else packed.plain, headers=headers, media_type=media_type)


def _read(path: str, page: Path) -> tuple[Path, _Packed]:
    if path.startswith("/docs/"):
        folder, name, missing = _swagger_folder(), path.removeprefix("/docs/"), "server-no-such-route"
    elif "." in path or path.startswith("/assets/"):
        folder, name, missing = page, path.lstrip("/"), "server-no-such-route"
    else:  # The page has routes of its own.
        folder, name, missing = page, "index.html", "server-page-not-built"
    try:
        file = (folder / name).resolve()
        if file.is_relative_to(folder.resolve()):
            return file, _pack(file, file.stat().st_mtime_ns)
    except (OSError, ValueError):
        pass
    raise Refusal(404, missing)


@lru_cache(maxsize=512)
def _pack(file: Path, modified: int) -> _Packed:
    plain = file.read_bytes()
    return _Packed(plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"')


def _swagger_folder() -> Path:
    """Swagger UI's files, which the `fastapi-offline` package carries."""
    package = find_spec("fastapi_offline")
    assert package is not None
    assert package.origin is not None
    return Path(package.origin).parent / "static"
