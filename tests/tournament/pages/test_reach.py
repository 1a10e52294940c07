"""The test with a phone, and codes that name another address than the site now has."""

from datetime import timedelta

import pytest
from django.db.models import F
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_round, a_tournament
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import words

pytestmark = pytest.mark.django_db

HOME, HALL = "http://192.168.178.20:8000", "http://10.0.0.7:8000"


@pytest.fixture
def tournament(organizer, settings):
    settings.PUBLIC_URL = HOME
    return a_tournament(by=organizer)


def send_a_phone(desk, client, tournament):
    return client.get(desk.get(at("phone_test", tournament)).context["test_path"])


def test_the_desk_shows_that_a_phone_has_arrived(desk, client, tournament):
    assertContains(desk.get(at("phone_test", tournament)), "No phone has got through yet.")

    for _time in range(2):
        assertContains(send_a_phone(desk, client, tournament), "The desk shows it too.")

    assert "A phone got through at" in words(desk, at("desk", tournament))
    assert tournament.history.filter(action="phone_arrived").count() == 1


def test_a_test_counts_only_at_its_address_and_on_its_evening(desk, client, tournament, settings):
    send_a_phone(desk, client, tournament)

    settings.PUBLIC_URL = HALL
    assertNotContains(desk.get(at("desk", tournament)), "A phone got through")
    settings.PUBLIC_URL = HOME
    tournament.addresses.update(used_at=F("used_at") - timedelta(days=1))
    assertNotContains(desk.get(at("desk", tournament)), "A phone got through")


def test_a_code_that_the_desk_did_not_make_tells_it_nothing(client, tournament):
    assertContains(client.get(f"/hello/{tournament.pk}/"), "The code was an old one")
    assert not tournament.addresses.exists()


def test_a_site_that_only_this_computer_reaches_offers_no_code(desk, tournament, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"

    page = desk.get(at("phone_test", tournament))

    assertContains(page, "work only on this computer")
    assertNotContains(page, 'class="qr"')


def test_codes_for_another_address_are_named_until_they_are_replaced(desk, tournament, settings):
    a_round(tournament)
    for name in ("invitation", "cards", "table-numbers", "rules"):
        assert desk.get(at("print", tournament, name))["Content-Type"] == "application/pdf"
    desk.get(at("links", tournament))
    assert "another address" not in words(desk, at("desk", tournament))

    settings.PUBLIC_URL = HALL
    desk.get(at("print", tournament, "cards"))

    for page in ("desk", "door", "prints", "links", "phone_test"):
        text = words(desk, at(page, tournament))
        assert f"The site is now at {HALL}" in text
        assert text.count(HOME) == 4
    desk.post(at("forget_codes", tournament))
    assert HOME not in words(desk, at("desk", tournament))
