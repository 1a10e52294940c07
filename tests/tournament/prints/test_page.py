"""The admin page that offers the sheets."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_round, a_tournament, an_account, finish, signed_in
from tests.tournament.prints.reading import owner, printed, scan

pytestmark = pytest.mark.django_db

ENGLISH = {"Accept-Language": "en"}


def page_of(tournament):
    return owner().get(reverse("admin:prints", args=[tournament.pk]), headers=ENGLISH)


def on_offer(tournament):
    return set(re.findall(r"/print/([\w-]+)\.pdf", page_of(tournament).text))


def test_a_new_tournament_says_why_most_sheets_must_wait():
    tournament = a_tournament(0)

    assert on_offer(tournament) == {
        "invitation",
        "rules",
        "score-sheets-blank",
        "certificate-blank",
    }
    page = page_of(tournament)
    assertContains(page, "Nobody has been entered yet.")
    assertContains(page, "No round has been drawn yet.")
    assertNotContains(page, "knockout")
    assertContains(page, "The date is missing.", count=2)
    assertContains(page, "It needs every result of the last round.")


def test_the_desk_leads_to_the_certificates_once_the_last_result_is_in():
    tournament = a_tournament(rounds=1)
    round_ = a_round(tournament)
    desk = reverse("admin:desk", args=[tournament.pk])
    assertNotContains(owner().get(desk), "/print/#certificates")

    finish(round_)

    assertContains(owner().get(desk), "/print/#certificates")
    assertContains(page_of(tournament), 'id="certificates"')


def test_the_prize_giving_is_on_offer_once_the_last_result_is_in():
    tournament = a_tournament(rounds=1)
    round_ = a_round(tournament)
    before = on_offer(tournament)

    finish(round_)

    assert on_offer(tournament) - before == {
        "prize-list",
        "certificates-podium",
        "certificates-all",
    }


def test_a_sheet_that_is_not_on_offer_leads_back_with_a_message():
    address = reverse("admin:print", args=[a_tournament().pk, "seating-1"])

    assertContains(owner().get(address, follow=True, headers=ENGLISH), "cannot be printed just now")


def test_only_organizers_get_a_sheet(client):
    tournament, scribe = a_tournament(), an_account(may_organize=False)
    tournament.scribes.add(scribe)
    address = reverse("admin:print", args=[tournament.pk, "cards"])

    assert client.get(address).url.startswith(reverse("admin:login"))
    assert signed_in(scribe).get(address).status_code == 403
    assert "no-store" in owner().get(address)["Cache-Control"]


def test_table_numbers_printed_before_the_draw_stay_good_after_it():
    tournament = a_tournament()
    assert "table-numbers" not in on_offer(tournament)

    owner().post(reverse("admin:prints", args=[tournament.pk]), {"tables": 3})
    numbers = printed(tournament, "table-numbers")
    a_round(tournament)

    link = tournament.links.valid().get(table=2)
    assert len(numbers) == 3
    assert scan(numbers[1]) == {f"http://testserver{link.secret_path}"}


def test_too_many_tables_are_refused():
    tournament = a_tournament()

    page = owner().post(reverse("admin:prints", args=[tournament.pk]), {"tables": 9999})

    assertContains(page, "512")
    assert not tournament.links.filter(player=None).exists()


def test_the_page_warns_of_codes_that_no_phone_can_open(settings):
    tournament = a_tournament()
    assertNotContains(page_of(tournament), "only on this computer")

    settings.PUBLIC_URL = "http://localhost:8000"

    assertContains(page_of(tournament), "only on this computer")


def test_no_sheet_takes_more_queries_for_more_teams():
    def queries(teams):
        tournament, counts = a_tournament(teams, rounds=1), {}
        finish(a_round(tournament))
        for name in on_offer(tournament):
            with CaptureQueriesContext(connection) as captured:
                printed(tournament, name)
            counts[name] = len(captured)
        return counts

    assert queries(4) == queries(10)
