"""Which key a browser's cookie is to hold."""

from typing import Literal

from karibu.server.schemas.accounts import KeyHeld, KeyOffered
from karibu.server.services.accounts import Accounts
from karibu.server.store import keys


async def settle_key(accounts: Accounts, held: str | None, offered: KeyOffered) -> tuple[str, KeyHeld]:
    """A member stays signed in until they sign out, or another member signs in."""
    member, newcomer = await accounts.find(held), await accounts.find(offered.key)
    if held and keys.is_member_key(held) and not member:
        held = None
    ended = keys.is_member_key(offered.key) and not newcomer
    came: Literal["none", "same", "other"] = (
        "none" if not held else "same" if held == offered.key else "other"
    )
    if held and (came == "same" or ended or not offered.replace or (member and not newcomer)):
        return held, KeyHeld(came=came, ended=ended, member=member.name if member else None)
    if held and member:
        await accounts.sign_out(held)
    key = keys.new_secret() if ended else offered.key
    return key, KeyHeld(came=came, ended=ended, member=newcomer.name if newcomer else None)
