"""What the server offers: its games, its address and its health."""

from dataclasses import asdict
from importlib.metadata import version

from fastapi import APIRouter, Request

from karibu.server.http import address
from karibu.server.http.dependencies import services_of
from karibu.server.schemas.answers import Catalogue, Health, ServerInfo
from karibu.server.services.catalogue import catalogue

router = APIRouter(prefix="/api", tags=["server"])


@router.head("/health", include_in_schema=False)  # Uptime monitors ask so.
@router.get("/health")
async def health(request: Request) -> Health:
    """200 when the database answers."""
    await services_of(request).store.ping()
    return Health(status="ok")


@router.get("/games")
async def list_games(request: Request) -> Catalogue:
    """The games, their presets and the bots' levels."""
    return catalogue(services_of(request).settings.own_bots)


@router.get("/server")
async def describe_server(request: Request) -> ServerInfo:
    """The address that friends can reach, and the limits."""
    settings = services_of(request).settings
    url, reach = address.for_friends(settings, str(request.base_url))
    return ServerInfo(release=version("karibu"), url=url, reach=reach, limits=asdict(settings.limits))
