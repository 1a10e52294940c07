"""Every route, as every role, against `who_may.txt`."""

import pytest
from django.test import modify_settings
from django.urls import reverse

from rules_engine.watten import view
from tests.rights.calls import CALLS
from tests.rights.canaries import readable
from tests.rights.table import routes, rows
from tests.rights.walk import Walk, undone
from tests.rights.world import TEAMS_ADDRESS
from tests.tournament.prints.reading import owner
from tournament.models import Tournament
from tournament.models.links import LinkQuerySet


def test_the_table_has_every_route_and_no_other():
    """A new route needs a row in who_may.txt, and perhaps a line in calls.py."""
    assert {row.route for row in rows()} == {route.name for route in routes()}
    assert CALLS.keys() <= {row.key for row in rows()}


def test_everyone_may_do_what_the_table_says_and_no_more(world):
    walk = Walk(world)

    faults = walk.over(rows())

    assert not faults, "\n".join(faults)
    # Those who may see them did, so they were there to be found.
    assert walk.kinds_seen >= {"a draft", "a mail address", "a link or its code", "a card"}


@pytest.fixture
def holes():
    """Apart from `monkeypatch`, which holds the tables' clock still."""
    with pytest.MonkeyPatch.context() as holes:
        yield holes


def test_the_walk_finds_each_kind_of_hole(world, holes):
    def faults(*keys):
        found = Walk(world).over(row for row in rows() if row.key in keys)
        holes.undo()
        return "\n".join(found)

    holes.setattr(Tournament, "is_organized_by", lambda *_: True)
    found = faults("admin:close", "api:read_round, draft")
    assert "POST admin:close: the desk scribe changes" in found
    assert "the desk scribe is let in with 200" in found
    assert "the desk scribe shows a draft" in found

    holes.setattr(Tournament, "is_organized_by", lambda *_: False)
    assert "the organizer is not let in" in faults("admin:close")

    holes.setattr(LinkQuerySet, "with_secret", lambda links, s: links.filter(secret=s).first())
    assert "the scribe's revoked link is let in" in faults("player:calendar")

    holes.setattr("play.sockets.admission._is_from_our_page", lambda _headers: True)
    assert "is let in from null" in faults("socket:ws/changes/{tournament_id}")

    holes.setattr(view, "own", lambda hand, _seat, own=view.own: own(hand, 0))
    assert "a stranger shows a card" in faults("socket:ws/watch/{match_id}")

    guards = [
        "django.middleware.csrf.CsrfViewMiddleware",
        "hauptschlag.middleware.SameHostSocketsCSPMiddleware",
    ]
    with modify_settings(MIDDLEWARE={"remove": guards}):
        found = faults("player:confirm")
    assert "needs no CSRF token" in found
    assert "gets 403 without the strict CSP" in found

    with undone():
        Tournament.objects.update(name=world.shuffle["salt"])
        world.cup.teams.update(name=TEAMS_ADDRESS)
        found = faults("public:calendar", "public:result_file")
        pdf = readable(owner().get(reverse("admin:print", args=[world.cup.pk, "seating-1"])))
    assert "GET public:calendar: a stranger shows a salt" in found
    assert found.count("GET public:result_file: a stranger shows a mail address") == 3
    assert TEAMS_ADDRESS in pdf
