"""What the scenarios run in `hauptschlag shell`. Each answers with JSON."""

import gc
import json
import sys
import tracemalloc

from django.conf import settings
from django.test import Client

from benchmarks.hall import arranging
from benchmarks.hall.crowd import Evening, Player
from benchmarks.hall.pages import Cost
from benchmarks.hall.tour import Stop, tour
from benchmarks.swiss import timed
from hauptschlag.owner import ensure_owner
from hauptschlag.server import memory
from tournament.models import Match

RUNS, ENOUGH_MILLISECONDS = 5, 3000


def pages(teams: int) -> None:
    memory.settle()
    json.dump({stop.name: cost for stop in tour(teams) if (cost := _cost(stop))}, sys.stdout)


def _cost(stop: Stop) -> Cost | None:
    gc.collect()
    gc.freeze()  # Or each collection below would walk all that is loaded.
    counts: list[int | None] = []
    times: list[tuple[float, float]] = []
    while len(times) < RUNS and sum(wall for wall, _cpu in times) < ENOUGH_MILLISECONDS:
        gc.collect()
        times.append(timed(lambda: counts.append(stop.count_queries())))
    if (queries := counts[0]) is None:
        return None
    wall, cpu = map(min, zip(*times, strict=True))
    gc.collect()
    tracemalloc.start()
    stop.visit()
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return Cost(queries, wall, cpu, peak / 1024)


def evening(teams: int) -> None:
    draft = arranging.up_to_the_draft(teams)
    tournament = draft.tournament
    tournament.refresh_from_db()
    links = {link.player_id: link for link in tournament.links.valid()}
    players = [
        Player(link.pk, link.secret, match.pk, match.table, seat.number)
        for match in draft.matches.in_full()
        for seat in match.seats.all()
        for link in [links[seat.player_id]]
    ]
    browser = Client()
    browser.force_login(ensure_owner())
    session = browser.cookies[settings.SESSION_COOKIE_NAME]
    cookie = f"{session.key}={session.value}"
    json.dump(
        Evening(tournament.pk, tournament.slug, tournament.version, draft.pk, cookie, players),
        sys.stdout,
    )


def scribes(tournament_id: int) -> None:
    """By match, who writes at each table that has no counted result."""
    matches = Match.objects.filter(round__tournament=tournament_id).without_result()
    json.dump(list(matches.values_list("pk", "scribe")), sys.stdout)
