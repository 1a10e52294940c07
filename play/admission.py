"""Who may sit down at a live table: a player, by a valid link, on their own seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import parse_cookie

from play.models import Table
from tournament.models import Link, Match


@dataclass(frozen=True)
class Place:
    table_id: int
    seat: int
    link_id: int


def admit(scope: Mapping[str, Any]) -> Place | None:
    """The place of whoever opened this socket, at the match's latest table."""
    route = scope["url_route"]["kwargs"]
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    link = _link(route, headers)
    if link is None or link.player_id is None:
        return None
    match = Match.objects.published().filter(pk=route["match_id"])
    tables = Table.objects.filter(match__in=match, match__seats__player=link.player_id)
    found = tables.values_list("pk", "match__seats__number").last()
    return Place(*found, link.pk) if found else None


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
