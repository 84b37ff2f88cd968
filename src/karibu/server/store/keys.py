"""Secrets: how they are made, the digests that are stored in their place, and whom a key finds."""

import hashlib
import secrets
from collections import OrderedDict

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from karibu.server.store.database import Database
from karibu.server.store.schema import keys

_REMEMBERED = 20_000


def new_secret() -> str:
    return secrets.token_hex(24)


def new_id() -> str:
    return secrets.token_hex(10)


def digest(secret: str) -> str:
    # A fast hash will do, since the secrets are random and not words that a person chose.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class People:
    """A key always finds the same person, so the answer is remembered and a move need not ask again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._found: OrderedDict[str, str] = OrderedDict()

    async def find(self, key: str) -> str | None:
        """The id of the key's person."""
        hashed = digest(key)
        person_id = self._found.get(hashed) or await self._database.read(lambda at: _find(at, hashed))
        return person_id and self._remember(hashed, person_id)

    async def enrol(self, key: str) -> str:
        """The id of the key's person, who is new if the key is."""
        hashed = digest(key)
        person_id = await self.find(key) or await self._database.write(lambda at: enrol(at, hashed))
        return self._remember(hashed, person_id)

    def _remember(self, hashed: str, person_id: str) -> str:
        self._found[hashed] = person_id
        self._found.move_to_end(hashed)
        if len(self._found) > _REMEMBERED:
            self._found.popitem(last=False)
        return person_id


def enrol(connection: Connection, hashed: str) -> str:
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    connection.execute(insert(keys).values(digest=hashed, person_id=new_id()).on_conflict_do_nothing())
    return str(_find(connection, hashed))


def _find(connection: Connection, hashed: str) -> str | None:
    person_id: str | None = connection.scalar(select(keys.c.person_id).where(keys.c.digest == hashed))
    return person_id
