"""Who may do what. A link opens only what it is for, and an account only its own tournaments."""

import pytest
from django.urls import URLResolver, reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import (
    WIN,
    a_draft,
    a_round,
    a_tournament,
    an_account,
    finish,
    holding,
    link_of,
    signed_in,
    table_link_of,
)
from tournament.admin import urls
from tournament.models import Link, Tournament
from tournament.operations.results import enter_result

pytestmark = pytest.mark.django_db

FOR_DESK_SCRIBES = {
    "desk",
    "standings",
    "match",
    "settle",
    "reopen_match",
    "slips",
    "phone_test",
    "door",
    "door_tick",
    "door_find",
    "open_scanned",
}


def routes(patterns, above=()):
    for pattern in patterns:
        arguments = (*above, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, arguments)
        else:
            yield pattern.name, arguments


def admin_addresses(tournament):
    round_ = a_round(tournament)
    known = {
        "tournament_id": tournament.pk,
        "round_id": round_.pk,
        "match_id": round_.matches.first().pk,
        "link_id": tournament.links.first().pk,
    }
    return {
        name: reverse(f"admin:{name}", kwargs={key: known.get(key, 1) for key in arguments})
        for name, arguments in routes(urls.urlpatterns)
    }


def test_no_admin_page_opens_without_an_account():
    tournament = a_tournament()
    player = holding(tournament.links.first())

    for address in admin_addresses(tournament).values():
        assert player.post(address).url.startswith(reverse("admin:login"))


def test_another_tournaments_organizer_finds_nothing():
    stranger = an_account()
    a_tournament(name="Their own", by=stranger)
    tournament, client = a_tournament(name="Not theirs"), signed_in(stranger)

    for address in admin_addresses(tournament).values():
        assert client.get(address).status_code == client.post(address).status_code == 404
    settings = reverse("admin:tournament_tournament_change", args=[tournament.pk])
    assertNotContains(client.get(settings, follow=True), "Not theirs")
    assert client.get(reverse("admin:tournament_account_changelist")).status_code == 403


def test_an_organizer_cannot_reach_a_foreign_match_through_their_own_tournament():
    organizer = an_account()
    own, foreign = a_tournament(by=organizer), a_round(a_tournament()).matches.first()
    client = signed_in(organizer)

    assert client.get(reverse("admin:match", args=[own.pk, foreign.pk])).status_code == 404
    client.post(reverse("admin:set_live", args=[own.pk, foreign.pk]), {"live": "true"})
    foreign.refresh_from_db()
    assert not foreign.live


def test_a_desk_scribe_works_the_door_and_enters_results_and_nothing_else():
    tournament, scribe = a_tournament(), an_account(may_organize=False)
    tournament.scribes.add(scribe)
    client = signed_in(scribe)

    addresses = admin_addresses(tournament)
    opened = {name for name, url in addresses.items() if client.post(url).status_code != 403}

    assert opened == FOR_DESK_SCRIBES
    assert client.get(reverse("admin:tournament_tournament_add")).status_code == 403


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


def test_a_link_opens_neither_another_players_page_nor_another_table():
    own, other = a_round(a_tournament()).matches.all()
    result = enter_result(other, WIN, by=None)

    for link in (link_of(own, 0), table_link_of(own)):
        client = holding(link)
        assert client.get(link_of(own, 1).get_absolute_url()).status_code == 403
        for page, more in [("pad", []), ("cut", []), ("dispute", [result.version])]:
            address = reverse(f"player:{page}", args=[link.pk, other.pk, *more])
            assert client.get(address).status_code == 404


def test_a_draft_reaches_neither_the_public_nor_its_players(client):
    tournament = a_tournament()
    assert client.get(tournament.get_absolute_url()).status_code == 404
    finish(a_round(tournament))
    match = a_draft(tournament).matches.first()
    link = link_of(match, 0)

    assert client.get(f"{tournament.get_absolute_url()}rounds/2/").status_code == 404
    assertNotContains(holding(link).get(link.get_absolute_url()), "Round 2")
    assert holding(link).get(reverse("player:pad", args=[link.pk, match.pk])).status_code == 404


def test_public_pages_hold_no_secret_and_no_code(client):
    a_round(a_tournament())
    address = Tournament.objects.get().get_absolute_url()

    text = "".join(client.get(page).text for page in ("/", address, f"{address}rounds/1/"))

    assert "Team 1" in text
    assert not [link for link in Link.objects.all() if link.secret in text or link.code in text]


def test_a_desk_scribe_does_not_see_the_tree_of_a_draft():
    tournament, scribe = a_tournament(4, "knockout"), an_account()
    tournament.scribes.add(scribe)
    a_draft(tournament)

    page = signed_in(scribe).get(reverse("admin:standings", args=[tournament.pk]))

    assertNotContains(page, "Team 1")
