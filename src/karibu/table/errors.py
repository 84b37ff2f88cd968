"""Why a table turns something down. What is merely not valid raises `InvalidInput`, as in the engine."""

from karibu.engine.errors import KaribuError


class NotAllowed(KaribuError):
    """It is not this person's to do or see."""


class NotNow(KaribuError):
    """The table is not in a state for it."""


class NoSuchSeat(KaribuError):
    """The table has fewer seats."""
