"""Secrets: how they are made, the digests that are stored in their place, and whom a key finds."""

import hashlib
import re
import secrets
import time
from collections import OrderedDict
from contextlib import suppress

from sqlalchemy import Connection, bindparam, select, update
from sqlalchemy.dialects import postgresql, sqlite

from karibu.server.refusal import Refusal
from karibu.server.store.database import Database
from karibu.server.store.schema import keys, sign_ins

_REMEMBERED = 20_000
_MEMBER_KEY = re.compile("member-[0-9a-f]{48}")
_SIGNED_IN = select(sign_ins.c.person_id, sign_ins.c.used_at).where(sign_ins.c.digest == bindparam("digest"))
_USE_NOTED_EVERY_SECONDS = 600


def new_secret() -> str:
    return secrets.token_hex(24)


def new_member_key() -> str:
    return f"member-{new_secret()}"


def is_member_key(key: str) -> bool:
    """Whether it has the form of one. Its sign-in may have ended."""
    return bool(_MEMBER_KEY.fullmatch(key))


def new_id() -> str:
    return secrets.token_hex(10)


def digest(secret: str) -> str:
    # A fast hash will do, since the secrets are random and not words that a person chose.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class People:
    """A guest's key always finds the same person, so that is remembered. A member's can be ended."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._found: OrderedDict[str, str] = OrderedDict()

    async def find(self, key: str) -> str | None:
        """The id of the key's person. A member's key whose sign-in has ended is refused."""
        hashed = digest(key)
        if is_member_key(key):
            return await self._signed_in(hashed)
        person_id = self._found.get(hashed) or await self._database.read(lambda at: _find(at, hashed))
        return person_id and self._remember(hashed, person_id)

    async def enrol(self, key: str) -> str:
        """The id of the key's person, who is new if the key is."""
        if person_id := await self.find(key):
            return person_id
        hashed = digest(key)
        return self._remember(hashed, await self._database.write(lambda at: enrol(at, hashed)))

    async def _signed_in(self, hashed: str) -> str:
        found = await self._database.read(lambda at: at.execute(_SIGNED_IN, {"digest": hashed}).first())
        if found is None:
            raise Refusal(401, "club-signed-out")
        if (now := time.time()) - found.used_at > _USE_NOTED_EVERY_SECONDS:
            note = update(sign_ins).where(sign_ins.c.digest == hashed).values(used_at=now)
            with suppress(Refusal):  # A full disk must not keep a member from looking.
                await self._database.write(lambda at: at.execute(note).rowcount)
        return str(found.person_id)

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
