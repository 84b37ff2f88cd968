"""Asking for notices by Web Push."""

from fastapi import APIRouter, Request

from karibu.server.http.dependencies import Bearer, client_of, errors, services_of
from karibu.server.schemas.notices import Device, NewSubscription, PushInfo

router = APIRouter(prefix="/api/notices", tags=["notices"])


@router.get("")
async def describe_notices(request: Request) -> PushInfo:
    """What a browser needs to subscribe."""
    return await services_of(request).notices.describe()


@router.post("/subscribe", status_code=204, responses=errors(401))
async def subscribe(request: Request, key: Bearer, body: NewSubscription) -> None:
    """Send my notices to this device, in the language of this request. Asking again changes nothing."""
    services = services_of(request)
    services.rates.subscriptions.spend(client_of(request))
    await services.notices.subscribe(key, body)


@router.post("/unsubscribe", status_code=204)
async def unsubscribe(request: Request, body: Device) -> None:
    """Send nothing more to this device. Only the device knows its endpoint, so no key is needed."""
    services = services_of(request)
    services.rates.subscriptions.spend(client_of(request))
    await services.notices.unsubscribe(body.endpoint)
