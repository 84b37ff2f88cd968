"""The server's errors."""

from typing import Any

from karibu import KaribuError


class Refusal(KaribuError):
    """A request that is turned down, with the HTTP status that says how."""

    def __init__(self, status: int, code: str, /, **values: Any) -> None:
        super().__init__(code, **values)
        self.status = status


class CannotStart(KaribuError):
    """A setting, the port or the database keeps the server from starting."""
