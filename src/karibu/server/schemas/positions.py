"""What the position editor sends and is sent."""

from karibu.server.schemas.answers import Answer, Json
from karibu.server.schemas.requests import Count, Document, Request, Word


class Opening(Request):
    game: Word
    players: Count | None = None
    rules: Word | Document | None = None


class PositionToCheck(Request):
    position: Document | None = None
    opening: Opening | None = None
    """In place of a position: the start of a new game."""
    seat: Count | None = None
    """Whose view to give. Null is a spectator's."""


class PositionSeen(Answer):
    view: Json
    guide: Json
    rules: Json
    """Every value that is in force."""
