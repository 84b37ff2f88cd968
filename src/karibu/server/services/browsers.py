"""Which key a browser's cookie is to hold."""

from karibu.server.schemas.accounts import KeyHeld, KeyOffered
from karibu.server.services.accounts import Accounts
from karibu.server.store import keys


async def settle_key(accounts: Accounts, held: str | None, offered: KeyOffered) -> tuple[str, KeyHeld]:
    """A member stays signed in until they sign out, or another member signs in."""
    member, newcomer = await accounts.find(held), await accounts.find(offered.key)
    if held and keys.is_member_key(held) and not member:
        held = None
    key = keys.new_secret() if keys.is_member_key(offered.key) and not newcomer else offered.key
    if held and (held == key or not offered.replace or (member and not newcomer)):
        return held, KeyHeld(came="same" if held == key else "other", member=member and member.name)
    if held and member:
        await accounts.sign_out(held)
    return key, KeyHeld(came="other" if held else "none", member=newcomer and newcomer.name)
