"""Puts the server together."""

from functools import cache

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from karibu.server import openapi
from karibu.server.club import Club
from karibu.server.errors import handle_errors
from karibu.server.files import serve_files
from karibu.server.guard import Guard
from karibu.server.language import Interpreter
from karibu.server.routes import live
from karibu.server.upkeep import Upkeep


def create_app(club: Club) -> FastAPI:
    app = FastAPI(
        docs_url=None, redoc_url=None, redirect_slashes=False, lifespan=lambda _: Upkeep(club).running()
    )
    app.state.club = club
    app.include_router(openapi.api)
    app.include_router(live.router)
    app.openapi = cache(openapi.describe)  # type: ignore[method-assign]
    serve_files(app, club.settings.page)
    handle_errors(app)
    # Only long logs and histories are worth the time.
    app.add_middleware(GZipMiddleware, minimum_size=32_000, compresslevel=1)
    app.add_middleware(Guard, club=club)
    app.add_middleware(Interpreter)
    return app
