"""Who may come to a live table: a player or a guest to their own seat, and a watcher."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import QueryDict, parse_cookie

from play.friendly.guests import guest_at
from play.models import Table
from tournament.models import Link, Match, Round

_DEVICE = re.compile("[A-Za-z0-9]{1,32}")
# After a restart this runs for every socket at once, and the ORM would take 20 times as long.
PLACE_OF_LINK = """
    SELECT play_table.id, seat.number, link.id
    FROM tournament_link link
    JOIN tournament_seat seat ON seat.player_id = link.player_id
    JOIN tournament_match game ON game.id = seat.match_id
    JOIN tournament_round round_ ON round_.id = game.round_id
    JOIN play_table ON play_table.match_id = game.id
    WHERE link.secret = %s AND NOT link.revoked AND game.id = %s AND round_.state = %s
    ORDER BY play_table.id DESC LIMIT 1
"""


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
    secret = _secret(route, _headers(scope))
    if not secret or not secret.isprintable() or route["match_id"] >= 2**63:
        return None
    with connection.cursor() as cursor:
        cursor.execute(PLACE_OF_LINK, [secret, route["match_id"], Round.State.PUBLISHED.value])
        found = cursor.fetchone()
    place = Place(*found) if found else None
    return place if place and route.get("link_id", place.holder) == place.holder else None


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


def admit_holder(scope: Mapping[str, Any]) -> Link | None:
    """The link whose page opened this socket."""
    headers, link_id = _headers(scope), scope["url_route"]["kwargs"]["link_id"]
    cookies = parse_cookie(headers.get("cookie", ""))
    return Link.objects.held(link_id, cookies) if _is_from_our_page(headers) else None


def is_from_another_site(scope: Mapping[str, Any]) -> bool:
    """Such a page could read a hall's LAN through a visitor's browser. Programs name no origin."""
    headers = _headers(scope)
    return "origin" in headers and not _is_from_our_page(headers)


def _headers(scope: Mapping[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _secret(route: Mapping[str, Any], headers: Mapping[str, str]) -> str | None:
    is_program = "secret" in route and "origin" not in headers
    if not (is_program or _is_from_our_page(headers)):
        return None
    return route.get("secret") or parse_cookie(headers.get("cookie", "")).get(Link.COOKIE)


def _is_from_our_page(headers: Mapping[str, str]) -> bool:
    """A browser sends its cookies along whichever site's page opens the socket."""
    origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
    return bool(origin) and origin in (f"http://{host}", f"https://{host}", settings.PUBLIC_URL)
