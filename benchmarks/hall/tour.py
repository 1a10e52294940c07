"""Every address of the site, filled in for one tournament. It needs Django set up.

A new route joins by itself. If it is no page of the tour, it has to be listed with the reason.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fnmatch import fnmatch
from http import HTTPStatus
from typing import NamedTuple

from django.db import connection
from django.test import Client
from django.urls import URLPattern, URLResolver, get_resolver

from benchmarks.hall import arranging
from benchmarks.live import Spoiled
from hauptschlag.owner import ensure_owner
from tournament.api.routes import ROOT, api
from tournament.models import Round, Token

NOT_VISITED = {
    "is a file and no page": ["admin:print", "admin:export", "*:result_file"],
    "only leads on to another page": [
        "public:link",
        "admin:index",
        "admin:rounds",
        "admin:None",
        "admin:app_list",
        "admin:password_change_done",
    ],
    "answers a form, and leads back on a GET": [
        "admin:part_people",
        "admin:import_teams",
        "admin:confirm_import",
    ],
    "is refused once a round is drawn": ["admin:tournament_tournament_delete"],
    "reads no tournament": [
        "setup",
        "set_language",
        "backup*",
        "admin:login",
        "admin:autocomplete",
        "admin:*_account_*",
        "admin:helper_invitation",
        "admin:invite_helper",
        "admin:withdraw_invitation",
        "admin:revoke_token",
        "public:welcome",
        "admin:play_*",
        "play:*friendly*",
        "play:practise",
        "play:fill_with_bots",
        "play:play_again",
        "play:join",
    ],
    "shows one entry of those who signed up themselves": [
        "sign_up:entry",
        "sign_up:correct",
        "sign_up:cancel",
        "player:entry",
        "admin:sign_up",
    ],
    "is for one match of a kind that this tournament lacks": [
        "play:*replay",
        "player:cut",
        "player:start",
        "player:pad_word",
    ],
    "only leads on, to a side event": ["player:side_event"],
    "is visited call by call": ["api"],
}
AT_THE_END = ("public:results", "public:all_time", "admin:people")


class Stop(NamedTuple):
    name: str
    path: str
    client: Client

    def visit(self) -> bool:
        """False if the address takes no GET."""
        response = self.client.get(self.path)
        if response.status_code not in (HTTPStatus.OK, HTTPStatus.METHOD_NOT_ALLOWED):
            raise Spoiled(
                f"{self.name} answered {response.status_code} at {self.path}: fill in its address"
                " in benchmarks/hall/tour.py, or list it there with a reason."
            )
        return response.status_code == HTTPStatus.OK

    def count_queries(self) -> int | None:
        queries: list[str] = []

        def count(execute: Callable[..., object], sql: str, *rest: object) -> object:
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(count):
            return len(queries) if self.visit() else None


def tour(size: int) -> Iterator[Stop]:
    """Makes the tournament, and moves it on between the stops."""
    round_ = arranging.up_to_the_draft(size)
    arranging.into_the_round(round_)
    stops = list(_stops(round_))
    yield from stops
    arranging.to_the_end(round_)
    yield from (s._replace(name=f"{s.name}, closed") for s in stops if s.name in AT_THE_END)


def routes() -> Iterator[tuple[str, str]]:
    """Each one's name, and its path with the parameters in braces."""
    yield from _below(get_resolver().url_patterns, "/", "")
    for path, calls in api.get_openapi_schema(path_prefix=ROOT)["paths"].items():
        if "get" in calls:
            yield f"api:{calls['get']['operationId']}", path


def _below(
    patterns: Iterable[URLPattern | URLResolver], above: str, namespace: str
) -> Iterator[tuple[str, str]]:
    for each in patterns:
        path = above + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(each.pattern))
        if isinstance(each, URLPattern):
            yield f"{namespace}{each.name}", path
        else:
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _below(each.url_patterns, path, inner)


def _stops(round_: Round) -> Iterator[Stop]:
    tournament, owner = round_.tournament, ensure_owner()
    live, disputed, *_others, out = round_.matches.all()
    scribe = arranging.link_at(out, out.scribe or 0)
    phone, organizer = Client(), Client()
    organizer.force_login(owner)
    program = Client(headers={"authorization": f"Bearer {Token.objects.issue(owner)}"})
    usual = {
        "slug": tournament.slug,
        "game": tournament.game,
        "tournament_id": tournament.pk,
        "object_id": tournament.pk,
        "round_id": round_.pk,
        "match_id": out.pk,
        "link_id": scribe.pk,
        # Of the round, and so of some team as well.
        "number": round_.number,
    }
    at_live, at_disputed = arranging.link_at(live, 0), arranging.link_at(disputed, 2)
    links = {"play:table": at_live, "player:dispute": at_disputed}
    unusual: Mapping[str, Mapping[str, object]] = {
        "play:table": {"match_id": live.pk},
        "play:watch": {"match_id": live.pk},
        "player:dispute": {"match_id": disputed.pk},
    }
    listed = [pattern for patterns in NOT_VISITED.values() for pattern in patterns]
    seen = set()
    for name, path in routes():
        if any(fnmatch(name, pattern) for pattern in listed):
            continue
        client = {"admin": organizer, "api": program}.get(name.partition(":")[0], phone)
        link = links.get(name, scribe)
        if path.startswith("/p/"):
            client = Client()
            client.get(link.secret_path)
        values = _OrOne({**usual, "link_id": link.pk, **unusual.get(name, {})})
        yield Stop(f"{name}, of one" if name in seen else name, path.format_map(values), client)
        seen.add(name)


class _OrOne(dict[str, object]):
    def __missing__(self, _parameter: str) -> int:
        return 1
