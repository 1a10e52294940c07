"""Reads `who_may.txt`, and finds the routes that it has to cover."""

import re
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from django.urls import URLPattern, get_resolver

from play.sockets.routing import websocket_urlpatterns
from tournament.api import routes as api_routes


class Role(Enum):
    OWNER = "the owner"
    ORGANIZER = "the organizer"
    DESK_SCRIBE = "the desk scribe"
    OTHER_ORGANIZER = "another tournament's organizer"
    SIDE_DOOR = "another organizer, under their own tournament's address"
    SWITCHED_OFF = "an organizer who is switched off"
    REVOKED_TOKEN = "a revoked token"
    SCRIBE = "the match's scribe"
    OPPONENT = "the scribe's opponent"
    TABLE = "the table's link"
    OTHER_SCRIBE = "another table's scribe"
    IMPOSTOR = "another table's scribe, at this scribe's address"
    REVOKED_LINK = "the scribe's revoked link"
    ENTRANT = "an entrant"
    GUEST = "a guest"
    STRANGER = "a stranger"


_organizers = {Role.OWNER, Role.ORGANIZER}
_creators = _organizers | {Role.OTHER_ORGANIZER}
_seated = {Role.SCRIBE, Role.OPPONENT}
GROUPS = {
    "owner": {Role.OWNER},
    "organizers": _organizers,
    "creators": _creators,
    "desk": _organizers | {Role.DESK_SCRIBE},
    "accounts": _creators | {Role.DESK_SCRIBE},
    "holders": _seated | {Role.TABLE, Role.OTHER_SCRIBE},
    "players": _seated | {Role.OTHER_SCRIBE},
    "at_table": _seated | {Role.TABLE},
    "seated": _seated,
    "writers": {Role.SCRIBE, Role.TABLE},
    "opponent": {Role.OPPONENT},
    "entrant": {Role.ENTRANT},
    "guest": {Role.GUEST},
    "anyone": set(Role),
    "-": set(),
}


class Row(NamedTuple):
    key: str
    read: set[Role]
    write: set[Role]

    @property
    def route(self):
        return self.key.partition(",")[0]


class Route(NamedTuple):
    name: str
    # With the parameters in braces.
    path: str
    methods: tuple[str, ...] = ("GET", "POST")


def rows():
    for line in Path(__file__).with_name("who_may.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            key, read, write = line.rsplit(maxsplit=2)
            yield Row(key, GROUPS[read], GROUPS[write])


def routes():
    """One without a name goes by its path."""
    yield from (route for route in _below(get_resolver().url_patterns) if route.name != "api")
    own_pages = [each for each in api_routes.urlpatterns if isinstance(each, URLPattern)]
    yield from _below(own_pages, api_routes.ROOT)
    # Not from the OpenAPI schema, out of which a call can be left.
    for _prefix, router in api_routes.api._routers:
        for path, view in router.path_operations.items():
            for call in view.operations:
                name = f"api:{call.view_func.__name__}"
                yield Route(name, f"/api/v1{_braced(path)}", tuple(call.methods))
    for each in websocket_urlpatterns:
        path = _braced(each.pattern)
        yield Route(f"socket:{path}", f"/{path}", ())


def _below(patterns, above="/", namespace=""):
    for each in patterns:
        path = above + _braced(each.pattern)
        if isinstance(each, URLPattern):
            yield Route(f"{namespace}{each.name}" if each.name else path, path)
        else:
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _below(each.url_patterns, path, inner)


def _braced(pattern):
    plain = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(pattern)).strip("^$")
    return re.sub(r"[<{](?:\w+:)?(\w+)[>}]", r"{\1}", plain)
