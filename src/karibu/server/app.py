"""Puts the server together."""

from functools import cache

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from karibu.server import openapi
from karibu.server.http.address import prefix_of
from karibu.server.http.cookies import KeyCookie
from karibu.server.http.errors import handle_errors
from karibu.server.http.language import Interpreter
from karibu.server.http.middleware import RequestChecks
from karibu.server.http.proxy import BehindProxy
from karibu.server.http.routes import live
from karibu.server.http.static_files import serve_files
from karibu.server.wiring import Services


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        docs_url=None, redoc_url=None, redirect_slashes=False, lifespan=lambda _: services.running()
    )
    prefix = prefix_of(services.settings)
    app.state.services = services
    app.include_router(openapi.api)
    app.include_router(live.router)
    app.openapi = cache(lambda: openapi.describe(prefix))  # type: ignore[method-assign]
    serve_files(app, services.settings.page, prefix)
    handle_errors(app)
    # Only long logs and histories are worth the time.
    app.add_middleware(GZipMiddleware, minimum_size=32_000, compresslevel=1)
    app.add_middleware(KeyCookie)
    app.add_middleware(RequestChecks, services=services)
    app.add_middleware(Interpreter)
    app.add_middleware(BehindProxy, prefix=prefix)
    return app
