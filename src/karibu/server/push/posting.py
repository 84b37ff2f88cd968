"""Encrypts, signs and posts one message. Its libraries are slow to import, so import it only when needed."""

import base64
import hashlib
import time
from typing import NamedTuple

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from pywebpush import WebPusher

from karibu.server.store.subscriptions import Subscription

_SIGNED_FOR_SECONDS = 12 * 3600
_AUTH_BYTES = 16


class Answer(NamedTuple):
    status: int | None
    """None if there was none in time."""
    retry_after: int = 0


def new_private_key() -> str:
    vapid = Vapid02()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decoded(p256dh))
        return point[0] == 4 and len(_decoded(auth)) == _AUTH_BYTES  # 4 marks an uncompressed point.
    except ValueError:
        return False


class Poster:
    def __init__(self, private_key: str, contact: str, patience_seconds: float) -> None:
        self._vapid = Vapid02.from_pem(private_key.encode())
        self._contact = contact
        self._patience = aiohttp.ClientTimeout(total=patience_seconds)
        self.public_key = _encoded(
            self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )

    async def post(
        self, to: Subscription, origin: str, message: bytes, *, topic: str, seconds: int
    ) -> Answer:
        """`origin` is what the guard on hosts found. The service keeps a `topic`'s last message so long."""
        pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
        claims = {"sub": self._contact, "aud": origin, "exp": int(time.time()) + _SIGNED_FOR_SECONDS}
        headers = self._vapid.sign(claims) | {
            "Content-Encoding": "aes128gcm",
            "TTL": str(seconds),
            "Topic": _encoded(hashlib.sha256(f"{to.auth} {topic}".encode()).digest()[:24]),
            "Urgency": "high",
        }
        body = pusher.encode(message)["body"]
        # pywebpush's own `send` would follow a redirect past the guard, and read an answer of any length.
        try:
            async with (
                aiohttp.ClientSession(timeout=self._patience) as session,
                session.post(to.endpoint, data=body, headers=headers, allow_redirects=False) as answer,
            ):
                wait = answer.headers.get("Retry-After", "")
                return Answer(answer.status, int(wait) if wait.isdecimal() and len(wait) < 7 else 0)
        except (aiohttp.ClientError, OSError):
            return Answer(None)


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
