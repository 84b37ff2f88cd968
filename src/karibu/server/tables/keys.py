"""Secrets: how they are made, and the digests that are stored in their place."""

import hashlib
import secrets

KEPT = 8
"""How many tokens and owner keys a person may have at a table, and how many invitations work."""


def new_secret() -> str:
    return secrets.token_hex(24)


def new_table_id() -> str:
    return secrets.token_hex(10)


def digest(secret: str) -> str:
    # A fast hash will do, since the secrets are random and not words that a person chose.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def admit(ring: dict[str, int], secret: str, person: int, used: str | None = None) -> None:
    """Let the secret stand for the person. If they have many, the oldest goes, but never the one in use."""
    ring[digest(secret)] = person
    kept = used and digest(used)
    for old in [key for key, holder in ring.items() if holder == person and key != kept][:-KEPT]:
        del ring[old]
