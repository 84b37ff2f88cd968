"""What the organisers have set for the whole club."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from karibu.server.store.schema import club


class ClubSettings(NamedTuple):
    name: str | None = None
    joining: Literal["open", "invited"] = "open"


def settings(connection: Connection) -> ClubSettings:
    return ClubSettings(*connection.execute(select(club.c.name, club.c.joining)).first() or ())


def save(connection: Connection, new: ClubSettings) -> None:
    connection.execute(delete(club))
    connection.execute(insert(club), {"id": 1, **new._asdict()})
