"""What people write at a table, and the table's own notices."""

from dataclasses import dataclass

KEPT_LINES = 100

_PROTECTIVE = {
    "server-notice-new-link",
    "server-notice-freed",
    "server-notice-bot-stands-in",
    "server-notice-bot-failed",
    "server-notice-undone",
}


@dataclass(frozen=True, slots=True)
class ChatLine:
    """It is stored as JSON: add fields only, with defaults."""

    number: int
    time: float
    seat: int | None
    name: str | None
    text: str | None = None
    notice: str | None = None
    count: int = 0
    author: int | None = None
    id: str | None = None
    hidden_from: tuple[int, ...] = ()
    """The people who had blocked its author."""


def alerts(chat: tuple[ChatLine, ...]) -> list[ChatLine]:
    """The notices that protect a player: of each kind, the latest about each seat."""
    latest = {(line.notice, line.seat): line for line in chat if line.notice in _PROTECTIVE}
    return sorted(latest.values(), key=lambda line: line.number)


def with_line(chat: tuple[ChatLine, ...], line: ChatLine) -> tuple[ChatLine, ...]:
    """The oldest lines make room, but nothing pushes out an alert."""
    chat = (*chat, line)
    kept = alerts(chat)
    return (*(old for old in chat[:-KEPT_LINES] if old in kept), *chat[-KEPT_LINES:])
