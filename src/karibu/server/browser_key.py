"""The page cannot read its own key, which is in an HttpOnly cookie, so it sends a placeholder in its place.

The cookie alone thus never acts: a request must ask for it, in a header or a JSON body that no other site
can have a browser send.
"""

from contextvars import ContextVar

from karibu.server.refusal import Refusal

PLACEHOLDER = "the-key-in-the-cookie-of-this-browser"

in_cookie: ContextVar[str | None] = ContextVar("key in the cookie", default=None)
"""That of the request that is being served."""


def meant_by(secret: str) -> str:
    if secret != PLACEHOLDER:
        return secret
    key = in_cookie.get()
    if key is None:
        raise Refusal(401, "club-no-cookie")
    return key
