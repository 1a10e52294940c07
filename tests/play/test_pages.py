import pytest
from django.urls import reverse

from play.room import Room, WayBack
from tests.builders import a_match, link_of
from tournament.live_tables import live_tables
from tournament.models import Round, Tournament

pytestmark = pytest.mark.django_db


def a_public_match(*, live=True):
    match = a_match(live=live)
    Tournament.objects.update(published=True)
    return match


def test_anyone_can_watch_a_published_live_match_and_gets_no_seat(client):
    match = a_public_match()
    page = client.get(live_tables().watch_path(match))
    seating = page.context["seating"]
    assert (seating["seat"], seating["socket"]) == (None, f"/ws/watch/{match.pk}")
    assert 'id="ready"' not in page.text
    assert link_of(match, 0).secret not in page.text


def test_nobody_can_watch_what_is_not_published(client):
    path = live_tables().watch_path(a_public_match())
    Round.objects.update(state=Round.State.DRAFT)
    assert client.get(path).status_code == 404
    Round.objects.update(state=Round.State.PUBLISHED)
    Tournament.objects.update(published=False)
    assert client.get(path).status_code == 404


def test_a_match_is_not_found_under_another_tournaments_address(client):
    other, match = a_public_match(), a_match(live=True)
    path = reverse("play:watch", args=[other.tournament.slug, match.pk])
    assert client.get(path).status_code == 404


def test_watching_a_match_on_paper_leads_to_its_round(client):
    match = a_public_match(live=False)
    page = client.get(live_tables().watch_path(match))
    assert page.url == reverse("public:round", args=[match.tournament.slug, 1])


@pytest.mark.parametrize("game", Tournament.Game.values)
def test_a_table_needs_neither_a_link_nor_a_match(rf, game, django_assert_num_queries):
    room = Room(
        game=game,
        title="Practice",
        back=WayBack("/", "To the front page"),
        rules_path=reverse("public:game_rules", args=[game]),
        players=["Anni", "Beni", "Cilli", "<b>Dammerl</b>"],
        teams=["Hearts", "Bells"],
        seat=2,
    )
    with django_assert_num_queries(0):
        page = room.render(rf.get("/")).text
    assert room.seating["side"] == 0
    assert page.index("Hearts") < page.index("Cilli (you)")
    assert "<b>Dammerl" not in page
