"""Joining the club, and signing in and out."""

import asyncio

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.club.names import member_name
from karibu.server.refusal import Refusal
from karibu.server.schemas.accounts import Credentials
from karibu.server.services.tables import Tables
from karibu.server.store import keys, members, sign_ins


class Accounts:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._hasher = PasswordHasher()

    async def find(self, key: str | None) -> Member | None:
        """The member who is signed in with this key, suspended or not."""
        if key is None or not keys.is_member_key(key):
            return None
        return await self._database.read(lambda at: members.by_key(at, keys.digest(key)))

    async def require(self, key: str | None) -> Member:
        """The key's member, who must be in good standing."""
        member = await self.find(key)
        if member is None:
            raise Refusal(401, "club-members-only")
        member.require_good_standing()
        return member

    async def join(self, wanted: Credentials) -> str:
        now = self._tables.clock.now()
        member = Member(keys.new_id(), member_name(wanted.name, self._tables.limits.name_characters), now)
        hashed = await asyncio.to_thread(self._hasher.hash, wanted.password)

        def write(connection: Connection) -> str:
            members.add(connection, member, hashed)
            return sign_ins.start(connection, member.person_id, "", now)

        return await self._database.write(write)

    async def sign_in(self, given: Credentials) -> str:
        member = await self._database.read(lambda at: members.by_name(at, given.name))
        hashed = member and await self._database.read(lambda at: members.password_hash(at, member.person_id))
        if member is None or hashed is None:
            raise Refusal(401, "club-wrong-password")
        try:
            await asyncio.to_thread(self._hasher.verify, hashed, given.password)
        except VerificationError:
            raise Refusal(401, "club-wrong-password") from None
        now = self._tables.clock.now()
        return await self._database.write(lambda at: sign_ins.start(at, member.person_id, "", now))

    async def sign_out(self, key: str) -> None:
        await self._database.write(lambda at: sign_ins.end(at, key))
