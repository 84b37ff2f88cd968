"""Devices that ask for notices, and the means to post to them."""

import asyncio
import re
from importlib import import_module
from typing import TYPE_CHECKING

from karibu.server.push_hosts import allowed_origin
from karibu.server.refusal import Refusal
from karibu.server.schemas.notices import NewSubscription, PushInfo
from karibu.server.schemas.requests import OWNER_KEY
from karibu.server.services.tables import Tables
from karibu.server.settings import Settings
from karibu.server.store import keys, subscriptions
from karibu.text.language import spoken

if TYPE_CHECKING:
    from karibu.server.push.posting import Poster


class Notices:
    def __init__(self, tables: Tables, settings: Settings) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._settings = settings
        self._poster: Poster | None = None

    def origin_of(self, endpoint: str) -> str | None:
        """None unless the server may post there."""
        return allowed_origin(endpoint, self._settings.push_hosts)

    async def poster(self) -> "Poster":
        """Made at first use, so that a server whose players want no notices never loads its libraries."""
        if self._poster is None:
            await asyncio.to_thread(import_module, "karibu.server.push.posting")
            from karibu.server.push.posting import Poster, new_private_key

            key = await self._database.write(lambda at: subscriptions.signing_key(at, new_private_key))
            self._poster = Poster(key, self._settings.push_contact, self._settings.limits.push_seconds)
        return self._poster

    async def describe(self) -> PushInfo:
        return PushInfo(public_key=(await self.poster()).public_key if self._settings.push_hosts else None)

    async def subscribe(self, key: str | None, wanted: NewSubscription) -> None:
        person_id = await self._person(key)
        if self.origin_of(wanted.endpoint) is None:
            raise Refusal(422, "push-unknown-service")
        await self.poster()
        from karibu.server.push.posting import can_encrypt_for

        p256dh, auth = wanted.keys.p256dh.rstrip("="), wanted.keys.auth.rstrip("=")
        if not can_encrypt_for(p256dh, auth):
            raise Refusal(422, "push-bad-keys")
        new = subscriptions.Subscription(person_id, wanted.endpoint, p256dh, auth, spoken())
        sign_in = keys.digest(key) if key and keys.is_member_key(key) else None
        now = self._tables.clock.now()
        await self._database.write(lambda at: subscriptions.add(at, new, sign_in, now))

    async def unsubscribe(self, endpoint: str) -> None:
        await self._database.write(lambda at: subscriptions.remove(at, endpoint))

    async def _person(self, key: str | None) -> str:
        if key is None or not re.fullmatch(OWNER_KEY, key):
            raise Refusal(401, "server-needs-owner-key")
        return await self._tables.store.people.enrol(key)
