"""The names by which the server is reached, and the one to give to friends."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from karibu.server.refusal import CannotStart
from karibu.server.schemas.answers import Reach
from karibu.server.settings import Settings

_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "bridge"),
    *("virtualbox", "vmware", "hyper-v", "tap-", "wireguard", "tailscale"),  # As Windows names them.
)
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_PREFIX = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")
# Under one of these, a path that a proxy has stripped could not be told from one that it has not.
_OWN_PATHS = (
    "analysis",
    "api",
    "assets",
    "cardboard",
    "club",
    "docs",
    "learn",
    "metrics",
    "openapi.json",
    "t",
)


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def reach_of(host: str) -> Reach:
    address = as_ip(host)
    if address is not None:
        return "device" if address.is_loopback else "public" if address.is_global else "network"
    if host == "localhost" or host.endswith(".localhost"):
        return "device"
    return "network" if "." not in host or host.endswith(_HOME_SUFFIXES) else "public"


def public_url(url: str) -> str:
    """`--public-url` as a browser would write it, with no slash at its end."""
    with suppress(ValueError):
        parts = urlsplit(url)
        prefix = parts.path.rstrip("/")
        rest = parts.query or parts.fragment or parts.username
        if parts.scheme in ("http", "https") and parts.hostname and _PREFIX.fullmatch(prefix) and not rest:
            if (first := prefix[1:].partition("/")[0]) in _OWN_PATHS:
                raise CannotStart("server-public-path-taken", path=f"/{first}")
            return origin(parts.scheme, parts.hostname.encode("idna").decode(), parts.port) + prefix
    raise CannotStart("server-bad-public-url")


def prefix_of(settings: Settings) -> str:
    """The path that the server is under, such as `/karibu`. It is empty at the root."""
    return urlsplit(settings.public_url or "").path


def public_origin(settings: Settings) -> str | None:
    return settings.public_url and settings.public_url.removesuffix(prefix_of(settings))


def origin(scheme: str, host: str, port: int | None) -> str:
    written = f"[{host}]" if ":" in host else host
    usual = port is None or (scheme, port) in (("http", 80), ("https", 443))
    return f"{scheme}://{written}" if usual else f"{scheme}://{written}:{port}"


def own_names(settings: Settings) -> set[str]:
    """The names that may stand in a Host header. Any other may be a web site's, pointed at this machine."""
    names = {"localhost", settings.host.lower()}
    if settings.public_url:
        names.add(urlsplit(settings.public_url).hostname or "")
    if reach_of(settings.host) != "device":
        machine = socket.gethostname().lower()
        names |= {machine, machine.partition(".")[0] + ".local"}
    return names


def for_friends(settings: Settings, asked_at: str) -> tuple[str, Reach]:
    """The start of a link for a friend, given the URL at which the server was itself reached."""
    parts = urlsplit(settings.public_url or asked_at)
    host = parts.hostname or "localhost"
    listening_on = as_ip(settings.host)
    if (
        not settings.public_url
        and reach_of(host) == "device"
        and listening_on
        and listening_on.is_unspecified
    ):
        host = best_address(_own_addresses()) or host
    return origin(parts.scheme, host, parts.port) + prefix_of(settings), reach_of(host)


def best_address(addresses: Iterable[tuple[str, str]]) -> str | None:
    """Of (adapter, IPv4 address) pairs, the one that a phone on the same network most likely reaches."""
    usable = [
        (adapter.lower().startswith(_VIRTUAL_ADAPTERS), not address.startswith("192.168."), address)
        for adapter, address in addresses
        if not (ip_address(address).is_loopback or ip_address(address).is_link_local)
    ]
    return min(usable)[2] if usable else None


def _own_addresses() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
