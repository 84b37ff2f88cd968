"""Checks a position that someone is setting up."""

from fastapi import APIRouter

from karibu.server.cost import in_thread
from karibu.server.schemas.positions import PositionSeen, PositionToCheck
from karibu.server.services.positions import seen

router = APIRouter(prefix="/api", tags=["rules"])


@router.post("/positions")
async def check_position(body: PositionToCheck) -> PositionSeen:
    """A position as one seat sees it, or why it is impossible. Nothing is stored."""
    return await in_thread(seen, body)
