"""Trades a link's secret, or its short code, for a cookie."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.models import Link, Tournament

COOKIE_AGE = 180 * 24 * 60 * 60
# Holds no secret: only the id of the link opened last, for the way back from a public page.
LAST_LINK_COOKIE = "last_link"


@never_cache
@require_safe
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    link = Link.objects.with_secret(secret)
    return let_in(link) if link else render(request, "player/no_link.html", status=404)


def let_in(link: Link) -> HttpResponse:
    response = redirect(link)
    keep_cookie(response, Link.COOKIE, link.secret, link.get_absolute_url())
    keep_cookie(response, LAST_LINK_COOKIE, str(link.pk), "/")
    return response


def keep_cookie(response: HttpResponse, name: str, value: str, path: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_AGE,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def site_url(request: HttpRequest) -> str:
    """What goes before the path of a link that is handed to someone."""
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def last_link_path(request: HttpRequest, tournament: Tournament | None = None) -> str | None:
    """On a tournament's pages, only if the link is one of that tournament."""
    pk = request.COOKIES.get(LAST_LINK_COOKIE, "")
    if not re.fullmatch("[0-9]{1,18}", pk):
        return None
    links = Link.objects.valid().filter(pk=pk)
    link = (links.filter(tournament=tournament) if tournament else links).first()
    return link.get_absolute_url() if link else None
