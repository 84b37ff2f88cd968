"""Serves the built page, and the API's own page."""

import gzip
import mimetypes
import zlib
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from karibu.server.refusal import Refusal

# Windows takes types from its registry, which may call a script plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}

# The first part of each address that the page's router knows.
_PAGE_ROUTES = ("", "index.html", "analysis", "cardboard", "club", "learn", "t")

_DOCS = """<!doctype html>
<html lang="en">
<title>Karibu API</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{prefix}/docs/swagger-ui.css">
<div id="api"></div>
<script src="{prefix}/docs/swagger-ui-bundle.js"></script>
<script src="{prefix}/docs/start.js"></script>
</html>
"""
# The token leaves the Authorization header to a proxy's password.
_DOCS_START = """SwaggerUIBundle({
  url: new URL("../openapi.json", document.currentScript.src).href,
  dom_id: "#api",
  validatorUrl: null,
  requestInterceptor(request) {
    const {Authorization, ...others} = request.headers;
    if (Authorization) request.headers = {...others, "Karibu-Token": Authorization.replace("Bearer ", "")};
    return request;
  },
});
"""


def serve_files(app: FastAPI, folder: Path, prefix: str) -> None:
    """Answer whatever no route matches. A route for every path would turn each 405 into a 404."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    page = StaticFiles(directory=folder, check_dir=False)
    swagger = StaticFiles(packages=[("fastapi_offline", "static")])

    async def answer(scope: Scope) -> Response:
        path: str = scope["path"]
        in_club = path.startswith("/club/")  # The rest may be a member's name, which can look like anything.
        if scope["method"] not in ("GET", "HEAD") or ("/api/" in f"{path}/" and not in_club):
            raise Refusal(404, "server-no-such-route")
        if path == "/docs":
            return Response(_DOCS.format(prefix=prefix), media_type="text/html")
        if path == "/docs/start.js":
            return Response(_DOCS_START, media_type="text/javascript")
        if path.startswith("/docs/"):
            return await _file(swagger, path.removeprefix("/docs/"), scope)
        if ("." in path and path != "/index.html" and not in_club) or path.startswith("/assets/"):
            return await _file(page, path.lstrip("/"), scope)
        index = await run_in_threadpool(_index, folder, prefix)
        if path.lstrip("/").partition("/")[0] not in _PAGE_ROUTES:
            # A person still gets the page, but a monitor with a wrong address must not take it for health.
            return Response(index, status_code=404, media_type="text/html")
        headers = {"Cache-Control": "no-cache", "ETag": f'"{zlib.crc32(index.encode()):x}"'}
        if page.is_not_modified(Headers(headers), Headers(scope=scope)):
            return Response(status_code=304, headers=headers)
        return Response(index, headers=headers, media_type="text/html")

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await (await answer(scope))(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    app.router.default = fallback


def _index(folder: Path, prefix: str) -> str:
    """The page is built with relative addresses, and is told here which path it is under."""
    try:
        built = (folder / "index.html").read_text(encoding="utf-8")
    except OSError:
        raise Refusal(404, "server-page-not-built") from None
    told = built.replace('"karibu-prefix" content=""', f'"karibu-prefix" content="{prefix}"')
    return told.replace('="./', f'="{prefix}/')


async def _file(files: StaticFiles, name: str, scope: Scope) -> Response:
    response = await files.get_response(name, scope)
    lasting = name.startswith("assets/")  # The build puts a hash of their content in these files' names.
    wants_gzip = "gzip" in Headers(scope=scope).get("Accept-Encoding", "")
    if lasting and wants_gzip and name.endswith((".js", ".css")) and isinstance(response, FileResponse):
        body = await run_in_threadpool(_gzipped, str(response.path))
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        response = Response(body, headers=headers, media_type=response.media_type)
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
    return response


@lru_cache(maxsize=64)
def _gzipped(path: str) -> bytes:
    """Packed once and tightly, where the middleware packs each answer in haste."""
    return gzip.compress(Path(path).read_bytes())
