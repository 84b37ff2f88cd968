"""What the person who runs a server can set."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Self

from karibu.server.offered_bots import OfferedBot
from karibu.server.push_hosts import USUAL_CONTACT, USUAL_HOSTS
from karibu.server.refusal import CannotStart


@dataclass(frozen=True, slots=True)
class Limits:
    """Each is explained in docs/limits.md. A client is one IPv4 address or one IPv6 /64."""

    body_bytes: int = 16_384
    file_bytes: int = 1_000_000
    socket_message_bytes: int = 1_024
    name_characters: int = 40
    chat_characters: int = 500
    chat_lines_per_minute: int = 30
    requests_per_ten_seconds: int = 10_000
    costly_requests_per_ten_seconds: int = 100
    members_per_hour: int = 1_000
    wrong_passwords_per_name: int = 10
    wrong_passwords_per_client: int = 50
    password_queue: int = 200
    downloads_per_hour: int = 10
    client_percent: int = 50
    tables_per_hour: int = 1_000
    challenges_per_hour: int = 60
    sockets_per_client: int = 2_000
    sockets_per_table: int = 200
    sockets: int = 10_000
    moves_per_table: int = 20_000
    bot_queue: int = 500
    bot_workers: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    bot_milliseconds: int = 400
    bot_reaction_milliseconds: int = 300
    own_bot_processes: int = 16
    own_bot_seconds: int = 10
    bot_offer_seconds: int = 20
    hints_per_minute: int = 120
    hint_queue: int = 20
    hint_seconds: int = 20
    reviews_per_hour: int = 60
    review_queue: int = 20
    review_seconds: int = 120
    subscriptions_per_hour: int = 2_000
    push_seconds: int = 10
    analyses_per_minute: int = 600
    analysis_queue: int = 20
    analysis_milliseconds: int = 750
    studies_per_person: int = 500
    idle_seconds: int = 300
    tables_in_memory: int = 2_000

    @classmethod
    def parse(cls, assignments: Iterable[str]) -> Self:
        """The defaults, changed by texts of the form `name=value`."""
        names = [limit.name for limit in fields(cls)]
        values = {}
        for assignment in assignments:
            name, _, value = assignment.partition("=")
            name = name.replace("-", "_")
            if name not in names:
                raise CannotStart("server-unknown-limit", name=name, known=", ".join(names))
            if not (value.isascii() and value.isdigit() and len(value) < 10 and int(value) > 0):
                raise CannotStart("server-bad-limit", name=name)
            values[name] = int(value)
        return cls(**values)


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    page: Path = Path(__file__).parent / "page"
    own_bots: tuple[OfferedBot, ...] = ()
    expire_days: int | None = None
    metrics: tuple[str, int] | None = None
    """The host and port at which to serve them."""
    push_hosts: tuple[str, ...] = USUAL_HOSTS
    push_contact: str = USUAL_CONTACT


def metrics_address(text: str) -> tuple[str, int]:
    """From `PORT`, which means this machine alone, or `HOST:PORT`."""
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:.]+)\]:|([^:\s]+):)?([0-9]{1,5})", text)
    if not found or not 0 < int(found[3]) < 65_536:
        raise CannotStart("server-bad-metrics")
    return found[1] or found[2] or "127.0.0.1", int(found[3])
