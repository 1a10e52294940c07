"""Believes what a reverse proxy says of a request, if it is one that the operator trusts."""

import logging
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from hauptschlag.health import HEALTH_PATH

logger = logging.getLogger(__name__)


class BehindProxy:
    """Django then finds the visitor in `REMOTE_ADDR`, and their scheme in `request.scheme`."""

    def __init__(self, application: Callable[[Any, Any, Any], Awaitable[None]]) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if settings.TRUSTED_PROXIES and scope.get("client"):
            scope = scope | _as_forwarded(scope)
        if settings.HTTPS and scope["path"] == HEALTH_PATH:
            # A monitor asks by whatever address it knows this process.
            others = [(name, value) for name, value in scope["headers"] if name != b"host"]
            host = urlsplit(settings.PUBLIC_URL).netloc.encode()
            scope = scope | {"headers": [*others, (b"host", host)]}
        await self._application(scope, receive, send)


def _as_forwarded(scope: Any) -> dict[str, Any]:
    client = _address(scope["client"][0])
    schemes = _entries(scope, b"x-forwarded-proto")
    if client is None or not _is_trusted(client):
        if schemes:
            logger.warning(
                "%s forwards requests. If it is your proxy, add it to HAUPTSCHLAG_TRUSTED_PROXIES.",
                client,
            )
        return {}
    # Each proxy appends whom it has heard. What stands before the first stranger, anyone can write.
    for entry in reversed(_entries(scope, b"x-forwarded-for")):
        if not _is_trusted(client) or (earlier := _address(entry)) is None:
            break
        client = earlier
    scheme = "https" if schemes[-1:] == ["https"] else "http"
    return {"client": [str(client), 0], "scheme": scheme}


def _entries(scope: Any, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [entry.strip().lower() for line in lines for entry in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    # A socket that listens on IPv6 names its IPv4 peers so.
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)
