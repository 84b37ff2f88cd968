"""Which addresses the server may post to. A client names the address, so any other could be aimed inwards."""

import re
from collections.abc import Sequence

from karibu.server.refusal import CannotStart

USUAL_HOSTS = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
"""The push services of Chrome, Firefox, Safari and Edge."""
NO_HOSTS = "none"
USUAL_CONTACT = "mailto:karibu@localhost"

_NAME = r"(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*"
_LOOPBACK = r"http://127\.0\.0\.1:[1-9][0-9]{0,4}"
# Far narrower than a URL may be, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(rf"(https://({_NAME})|{_LOOPBACK})/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]*")
_SETTING = re.compile(rf"(\*\.)?{_NAME}|{_LOOPBACK}")
_CONTACT = re.compile(rf"mailto:[\w.+-]+@{_NAME}|https://{_NAME}", re.ASCII | re.IGNORECASE)


def allowed_origin(endpoint: str, hosts: Sequence[str]) -> str | None:
    """The endpoint's scheme and host, if it is at one of the hosts."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return None
    origin, name = found[1], found[2]
    if name is None:
        return origin if origin in hosts else None
    known = any(name.endswith(host[1:]) if host.startswith("*.") else name == host for host in hosts)
    return origin if known else None


def checked_hosts(given: Sequence[str]) -> tuple[str, ...]:
    """Each is a name, `*.` and a name, or an origin on loopback for a trial."""
    hosts = tuple(host.lower() for host in given)
    if hosts == (NO_HOSTS,):
        return ()
    for host in hosts:
        if not _SETTING.fullmatch(host):
            raise CannotStart("push-bad-host", typed=host)
    return hosts or USUAL_HOSTS


def checked_contact(given: str | None, public_url: str | None) -> str:
    """Whom a push service may write to about this server."""
    if given is None:
        site = re.match(rf"https?://({_NAME})(?![^:/])", public_url or "")
        return f"https://{site[1]}" if site else USUAL_CONTACT
    if not _CONTACT.fullmatch(given):
        raise CannotStart("push-bad-contact")
    return given
