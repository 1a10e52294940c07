"""What a walk over the routes cannot see."""

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import (
    a_draft,
    a_round,
    a_tournament,
    an_account,
    finish,
    holding,
    link_of,
    signed_in,
)
from tests.rights.walk import is_strict
from tests.tournament.api.calls import Program, refusal_in
from tournament.models import Link, Token

pytestmark = pytest.mark.django_db


def test_a_link_trades_its_secret_for_a_cookie_on_its_own_path(client):
    link = Link.objects.filter(tournament=a_tournament()).first()

    response = client.get(link.secret_path)

    cookie = response.cookies[Link.COOKIE]
    assert response.url == cookie["path"] == f"/p/{link.pk}/"
    assert cookie["httponly"]
    assertNotContains(client.get(response.url), link.secret)


def test_a_code_opens_its_link_however_it_is_typed(client):
    link = Link.objects.filter(tournament=a_tournament()).first()

    assert client.post("/", {"code": f" {link.spaced_code.lower()} "}).url == f"/p/{link.pk}/"
    assertContains(client.post("/", {"code": "ABCD-0000"}), "There is no such code")


def test_a_desk_scribe_does_not_see_the_tree_of_a_draft():
    tournament, scribe = a_tournament(4, "knockout"), an_account()
    tournament.scribes.add(scribe)
    a_draft(tournament)

    page = signed_in(scribe).get(reverse("admin:standings", args=[tournament.pk]))

    assertNotContains(page, "Team 1")


def test_a_players_page_does_not_tell_of_a_draft():
    tournament = a_tournament()
    finish(a_round(tournament))
    link = link_of(a_draft(tournament).matches.first(), 0)

    assertNotContains(holding(link).get(link.get_absolute_url()), "Round 2")


def test_the_api_takes_neither_a_session_nor_what_the_database_holds_of_a_token():
    owner = Program(an_account(is_superuser=True)).account
    stored = {"Authorization": f"Bearer {Token.objects.get().digest}"}

    refusal = signed_in(owner).get("/api/v1/tournaments")

    assert refusal_in(refusal) == (401, "no_token")
    assert refusal["WWW-Authenticate"] == "Bearer"
    assert refusal_in(Client().get("/api/v1/tournaments", headers=stored)) == (401, "bad_token")


def test_the_api_says_which_right_is_lacking():
    tournament, scribe = a_tournament(slug="t"), Program(an_account(may_organize=False))
    assert scribe.refusal("GET", "/tournaments/t") == (403, "not_your_tournament")
    assert scribe("GET", "/tournaments") == []

    tournament.scribes.add(scribe.account)

    assert scribe.refusal("POST", "/tournaments/t/close") == (403, "organizers_only")
    body = {"slug": "u", "name": "März"}
    assert scribe.refusal("POST", "/tournaments", body) == (403, "may_not_create")


def test_whoever_creates_a_tournament_organizes_it():
    organizer = Program(an_account())
    organizer("POST", "/tournaments", {"slug": "t", "name": "März"})
    assert organizer("POST", "/tournaments/t/close")["closed"] is True


def test_the_pages_for_a_bad_request_and_for_a_crash_have_the_strict_policy(monkeypatch):
    client = Client(raise_request_exception=False)
    bad_request = client.get("/", headers={"host": "no host"})
    monkeypatch.delattr("tournament.views.public.CodeForm")

    pages = [bad_request, client.get("/")]

    assert [(page.status_code, is_strict(page)) for page in pages] == [(400, True), (500, True)]
