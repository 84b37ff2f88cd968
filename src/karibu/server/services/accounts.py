"""Joining the club, signing in and out, and passwords."""

import asyncio
from typing import NamedTuple

from sqlalchemy import Connection

from karibu.club import passwords
from karibu.club.members import Member
from karibu.club.names import likeness, member_name
from karibu.server.refusal import Refusal
from karibu.server.schemas.accounts import Application, Credentials, PasswordChange, PasswordReset
from karibu.server.services import access, guessing
from karibu.server.services.hashing import Hashing
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.store import club, club_links, keys, members, organiser_log, sign_ins


class Asker(NamedTuple):
    """Where a password comes from."""

    client: str
    device: str
    """Its name, for the list of sign-ins."""
    proof: str | None
    """From an earlier sign-in on that device."""
    key: str | None
    """The one that it has used until now."""


class Entry(NamedTuple):
    key: str
    proof: str


class Accounts:
    def __init__(self, tables: Tables, rates: Rates) -> None:
        self._tables = tables
        self._rates = rates
        self._database = tables.store.database
        self._now = tables.clock.now
        self._guessing = guessing.Guessing(tables.limits)
        self._hashing = Hashing(tables.limits)

    async def close(self) -> None:
        await self._hashing.close()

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

    async def join(self, wanted: Application, asker: Asker) -> Entry:
        now = self._now()
        member = Member(keys.new_id(), member_name(wanted.name, self._tables.limits.name_characters), now)
        passwords.require_fit(wanted.password, member.name)

        def check(connection: Connection) -> str | None:
            """The id of the invitation that joining uses up, if it needs one."""
            needed = club.settings(connection).joining == "invited"
            if needed and not wanted.invitation:
                raise Refusal(403, "club-by-invitation")
            link = club_links.find(connection, "invitation", wanted.invitation or "", now) if needed else None
            if members.by_name(connection, member.name):
                raise Refusal(409, "club-name-taken")
            return link.id if link else None

        await self._database.read(check)  # Before the hash, which is costly.
        self._rates.members.spend(asker.client)
        hashed = await self._hash(wanted.password, asker)

        def write(connection: Connection) -> str:
            if invitation := check(connection):
                club_links.use(connection, invitation)
            members.add(connection, member, hashed)
            return sign_ins.start(connection, member.person_id, asker.device, now)

        return await self._enter(await self._database.write(write), hashed, asker)

    async def sign_in(self, given: Credentials, asker: Asker) -> Entry:
        member = await self._database.read(lambda at: members.by_name(at, given.name))
        hashed = await self._check(given.name, member, given.password, asker)
        if member is None or hashed is None:
            raise Refusal(401, "club-wrong-password")

        def write(connection: Connection) -> str:
            members.lock(connection, member.person_id)
            if members.password_hash(connection, member.person_id) != hashed:
                raise Refusal(401, "club-wrong-password")  # It was changed while it was being checked.
            return sign_ins.start(connection, member.person_id, asker.device, self._now())

        return await self._enter(await self._database.write(write), hashed, asker)

    async def sign_out(self, key: str) -> None:
        await self._database.write(lambda at: sign_ins.end(at, key))

    async def confirm(self, member: Member, password: str, asker: Asker) -> None:
        """Have a member who is signed in give their password again."""
        if await self._check(member.name, member, password, asker) is None:
            raise Refusal(403, "club-not-your-password")

    async def change_password(self, member: Member, wanted: PasswordChange, asker: Asker) -> str:
        """Every other sign-in ends. Gives the device's new proof."""
        passwords.require_fit(wanted.new_password, member.name)
        await self.confirm(member, wanted.password, asker)
        hashed = await self._hash(wanted.new_password, asker)

        def write(connection: Connection) -> None:
            _set_password(connection, member.person_id, hashed, staying=asker.key)

        await self._database.write(write)
        return guessing.device_proof(hashed)

    async def owner_of_link(self, secret: str) -> Member:
        return await self._database.read(lambda at: self._link_owner(at, secret)[1])

    async def reset_password(self, wanted: PasswordReset, asker: Asker) -> Entry:
        """Set a password by a one-time link. Every earlier sign-in ends."""
        passwords.require_fit(wanted.password, (await self.owner_of_link(wanted.link)).name)
        hashed = await self._hash(wanted.password, asker)

        def write(connection: Connection) -> str:
            link, member = self._link_owner(connection, wanted.link)
            if link.organiser_id and members.are_playing(connection, link.organiser_id, member.person_id):
                raise Refusal(409, "club-link-from-a-rival")
            club_links.use(connection, link.id)
            _set_password(connection, member.person_id, hashed)
            organiser_log.add(connection, self._now(), None, "link-used", person_id=member.person_id)
            return sign_ins.start(connection, member.person_id, asker.device, self._now())

        return await self._enter(await self._database.write(write), hashed, asker)

    def _link_owner(self, connection: Connection, secret: str) -> tuple[club_links.Link, Member]:
        link = club_links.find(connection, "password", secret, self._now())
        member = members.by_id(connection, link.person_id or "")
        assert member, "a member's links are deleted with them"
        return link, member

    async def _hash(self, password: str, asker: Asker) -> str:
        async with self._hashing.turn(asker.client):
            return await self._hashing.hash(password)

    async def _check(self, name: str, member: Member | None, password: str, asker: Asker) -> str | None:
        """The member's hash, if the password is theirs."""
        person_id = member.person_id if member else ""
        hashed = await self._database.read(lambda at: members.password_hash(at, person_id)) or ""
        known_device = asker.proof if asker.proof and guessing.is_proof(asker.proof, hashed) else None
        # Members' names are public, so the speed of this answer need not hide that there is no such member.
        async with self._hashing.turn(known_device or asker.client):
            attempt = self._guessing.admit(likeness(name), asker.client, known_device)
            await asyncio.sleep(attempt.wait_seconds)
            if not (hashed and await self._hashing.matches(hashed, password)):
                return None
        attempt.was_right()
        return hashed

    async def _enter(self, key: str, hashed: str, asker: Asker) -> Entry:
        """The member keeps the games that this device had as a guest."""
        while asker.key and await access.adopt(self._tables, key, [asker.key]):
            pass
        return Entry(key, guessing.device_proof(hashed))


def _set_password(connection: Connection, person_id: str, hashed: str, staying: str | None = None) -> None:
    members.change(connection, person_id, password_hash=hashed)
    sign_ins.end_all(connection, person_id, but=staying)
    club_links.end_password_links(connection, person_id)
