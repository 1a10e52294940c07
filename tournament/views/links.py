"""Trades a link's secret, or its short code, for a cookie."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.cookies import keep_cookie
from tournament.models import Entrant, Link, SignUp, Tournament
from tournament.models.links import Key
from tournament.views.scanning import to_the_door

# Holds no secret: only the id of the link opened last, for the way back from a public page.
LAST_LINK_COOKIE = "last_link"
# The same two for an entry, whose people may have no link yet.
ENTRY_COOKIE, LAST_ENTRY_COOKIE = "entry", "last_entry"


@never_cache
@require_safe
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    if link := Link.objects.with_secret(secret):
        return to_the_door(request, link) or let_in(link)
    if secret.isprintable() and (entrant := Entrant.objects.filter(secret=secret).first()):
        return let_in_to_entry(entrant.sign_up, entrant)
    return render(request, "player/no_link.html", status=404)


def let_in(link: Link) -> HttpResponse:
    response = redirect(link)
    _remember(response, link)
    return response


def let_in_to_entry(entry: SignUp, key: Key) -> HttpResponse:
    response = redirect(entry)
    keep_cookie(response, ENTRY_COOKIE, key.secret, entry.get_absolute_url())
    keep_cookie(response, LAST_ENTRY_COOKIE, str(entry.pk), entry.tournament.get_absolute_url())
    # Whoever signed up on this phone needs no code on the evening.
    if isinstance(key, Link):
        _remember(response, key)
    return response


def _remember(response: HttpResponse, link: Link) -> None:
    keep_cookie(response, Link.COOKIE, link.secret, link.get_absolute_url())
    keep_as_last(response, link)


def keep_as_last(response: HttpResponse, link: Link) -> None:
    keep_cookie(response, LAST_LINK_COOKIE, str(link.pk), "/")


def site_url(request: HttpRequest) -> str:
    """What goes before the path of a link that is handed to someone."""
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def last_link_path(request: HttpRequest, tournament: Tournament | None = None) -> str | None:
    """On a tournament's pages, only if the link is one of that tournament."""
    if not (pk := _id_in_cookie(request, LAST_LINK_COOKIE)):
        return None
    links = Link.objects.valid().filter(pk=pk)
    link = (links.filter(tournament=tournament) if tournament else links).first()
    return link.get_absolute_url() if link else None


def last_entry(request: HttpRequest, tournament: Tournament) -> SignUp | None:
    return tournament.sign_ups.filter(pk=_id_in_cookie(request, LAST_ENTRY_COOKIE)).first()


def _id_in_cookie(request: HttpRequest, name: str) -> int:
    value = request.COOKIES.get(name, "")
    return int(value) if re.fullmatch("[0-9]{1,18}", value) else 0
