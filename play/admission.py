"""Who may come to a live table: a player or a guest to their own seat, and a watcher."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import QueryDict, parse_cookie

from play.friendly.guests import guest_at
from play.models import Table
from tournament.models import Link, Match

_DEVICE = re.compile("[A-Za-z0-9]{1,32}")


@dataclass(frozen=True)
class Place:
    table_id: int
    # A watcher has neither.
    seat: int | None = None
    holder: int | None = None


@dataclass(frozen=True)
class Device:
    """What a browser says of itself: its id, and whether it would displace another."""

    id: str | None
    takes_over: bool

    @classmethod
    def of(cls, scope: Mapping[str, Any]) -> "Device":
        query = QueryDict(scope.get("query_string", b"")[:100])
        given = _DEVICE.fullmatch(query.get("device", ""))
        return cls(given[0] if given else None, query.get("take") == "1")


def admit(scope: Mapping[str, Any]) -> Place | None:
    """The place of whoever opened this socket, at the match's latest table."""
    route = scope["url_route"]["kwargs"]
    link = _link(route, _headers(scope))
    if link is None or link.player_id is None:
        return None
    match = Match.objects.published().filter(pk=route["match_id"])
    tables = Table.objects.filter(match__in=match, match__seats__player=link.player_id)
    found = tables.values_list("pk", "match__seats__number").last()
    return Place(*found, link.pk) if found else None


def admit_guest(scope: Mapping[str, Any]) -> Place | None:
    headers, friendly_id = _headers(scope), scope["url_route"]["kwargs"]["friendly_id"]
    guest = guest_at(friendly_id, parse_cookie(headers.get("cookie", "")))
    if guest is None or not _is_from_our_page(headers):
        return None
    table_id = guest.friendly.tables.values_list("pk", flat=True).last()
    return Place(table_id, guest.seat, guest.pk) if table_id else None


def admit_watcher(scope: Mapping[str, Any]) -> Place | None:
    match_id = scope["url_route"]["kwargs"]["match_id"]
    match = Match.objects.published().filter(pk=match_id, round__tournament__published=True)
    table_id = Table.objects.filter(match__in=match).values_list("pk", flat=True).last()
    return Place(table_id) if table_id else None


def _headers(scope: Mapping[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _link(route: Mapping[str, Any], headers: Mapping[str, str]) -> Link | None:
    is_program = "secret" in route and "origin" not in headers
    if not (is_program or _is_from_our_page(headers)):
        return None
    if "secret" in route:
        return Link.objects.with_secret(route["secret"])
    return Link.objects.held(route["link_id"], parse_cookie(headers.get("cookie", "")))


def _is_from_our_page(headers: Mapping[str, str]) -> bool:
    """A browser sends its cookies along whichever site's page opens the socket."""
    origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
    return bool(origin) and origin in (f"http://{host}", f"https://{host}", settings.PUBLIC_URL)
