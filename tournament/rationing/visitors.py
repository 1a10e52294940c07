"""Tells apart those who have not got in yet: by their network, and by a cookie."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import wraps
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Concatenate, cast

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tournament.cookies import keep_cookie
from tournament.models import Account

BROWSER_COOKIE, BROWSER_COOKIE_AGE = "browser", 24 * 60 * 60
_View = Callable[Concatenate[HttpRequest, ...], HttpResponse]


@dataclass
class Visitor:
    network: str
    browser: str
    first_seen: datetime
    # In seconds, once a try has been refused.
    retry_after: int = 0

    @property
    def age(self) -> timedelta:
        return timezone.now() - self.first_seen


def rationed(view: _View) -> _View:
    """For a page whose form is limited. It marks the browser, and answers a refusal with 429."""

    @wraps(view)
    def marking(request: HttpRequest, /, *args: Any, **kwargs: Any) -> HttpResponse:
        signer = signing.Signer(salt=BROWSER_COOKIE)
        try:
            browser, seen = signer.unsign_object(request.COOKIES.get(BROWSER_COOKIE, ""))
        except signing.BadSignature:
            browser, seen = secrets.token_urlsafe(12), int(timezone.now().timestamp())
        network = network_of(request.META.get("REMOTE_ADDR", ""))
        visitor = Visitor(network, browser, datetime.fromtimestamp(seen, UTC))
        request.META[__name__] = visitor
        response = view(request, *args, **kwargs)
        mark = signer.sign_object([browser, seen])
        if mark != request.COOKIES.get(BROWSER_COOKIE):
            keep_cookie(response, BROWSER_COOKIE, mark, "/", BROWSER_COOKIE_AGE)
        if visitor.retry_after:
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
            response["Retry-After"] = visitor.retry_after
        return response

    return marking


def visitor_of(request: HttpRequest) -> Visitor:
    """Inside a `rationed` view."""
    return cast(Visitor, request.META[__name__])


def network_of(address: str) -> str:
    """A home line has a whole /56 of IPv6 addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ""
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((parsed.packed, 56), strict=False))
    return str(parsed)


def known_browser(request: HttpRequest, account: Account) -> str | None:
    """The browser's mark, if it has been signed in with the account's present password."""
    try:
        return _signer(account).unsign(request.COOKIES.get(_cookie(account), ""))
    except signing.BadSignature:
        return None


def make_known(request: HttpRequest, response: HttpResponse, account: Account) -> None:
    if known_browser(request, account) is None:
        mark = _signer(account).sign(secrets.token_urlsafe(12))
        keep_cookie(response, _cookie(account), mark, "/admin/", 400 * BROWSER_COOKIE_AGE)


def _cookie(account: Account) -> str:
    return f"known_{account.pk}"


def _signer(account: Account) -> signing.Signer:
    # Whoever once knew the password may have collected marks, each good for more guesses.
    return signing.Signer(salt=f"known browser {account.get_session_auth_hash()}")
