"""A player's way between a Watten tournament and its dice side event."""

import re

import pytest
from django.urls import reverse
from pytest_django.asserts import assertRedirects

from tests.builders import a_tournament, holding
from tests.tournament.pages.reading import words
from tournament.models import Link, Player
from tournament.operations.erasing import erase_person
from tournament.operations.links import renew_link
from tournament.operations.side_events import create_side_event
from tournament.operations.teams import add_team, change_team, remove_team

pytestmark = pytest.mark.django_db


@pytest.fixture
def main():
    return a_tournament(2, name="Preiswatten")


@pytest.fixture
def event(main):
    return create_side_event(main, by=None)


def link(tournament, name):
    return Link.objects.valid().get(tournament=tournament, player__name=name)


def ways(browser, of):
    page = browser.get(of.get_absolute_url()).text
    return re.findall(r'id="other-\d+" class="button" href="(.+?)"', page)


def test_a_player_gets_to_the_side_event_and_back_with_one_card(main, event):
    watten, dice = link(main, "Resi 2"), link(event, "Resi 2")
    browser = holding(watten)
    assert "You also play in Preiswatten: Letter dice." in words(browser, watten.get_absolute_url())

    (there,) = ways(browser, watten)
    assertRedirects(browser.get(there), dice.get_absolute_url())

    assert ways(browser, dice) == [watten.get_absolute_url()]


def test_namesakes_each_get_their_own_page(main):
    twin = add_team(main, ["Sepp 1", "Vroni"], by=None).lineup[0].links.get()
    event = create_side_event(main, by=None)
    browser = holding(twin)

    arrived = browser.get(*ways(browser, twin), follow=True).context["link"]

    assert (arrived.tournament, arrived.player.team.number) == (event, 5)


def test_a_link_opens_neither_another_players_page_nor_the_main_tournament(main, event):
    watten, dice = link(main, "Sepp 1"), link(event, "Sepp 1")

    for own, wanted in [(watten, link(event, "Resi 1")), (dice, watten)]:
        browser = holding(own)
        answer = browser.get(reverse("player:side_event", args=[own.pk, wanted.pk]))

        assertRedirects(answer, own.get_absolute_url())
        assert browser.get(wanted.get_absolute_url()).status_code == 403


def test_the_way_follows_a_new_link_and_a_mended_name(main, event):
    watten, dice = link(main, "Sepp 1"), link(event, "Sepp 1")
    browser = holding(watten)
    (old_way,) = ways(browser, watten)

    change_team(dice.player.team, ["Josef"], name="", by=None)
    renewed = renew_link(dice, by=None)

    assert "The side event has changed." in words(browser, old_way)
    assertRedirects(browser.get(*ways(browser, watten)), renewed.get_absolute_url())


def test_whoever_was_taken_out_of_the_side_event_is_not_offered_it(main, event):
    remove_team(link(event, "Sepp 1").player.team, by=None)

    watten = link(main, "Sepp 1")
    assert ways(holding(watten), watten) == []


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_an_erased_player_is_not_tied_to_their_name_in_the_other_tournament(main, event, game):
    erased = Player.objects.get(name="Sepp 1", team__tournament__game=game)

    erase_person([erased], by=None)

    tied = Player.objects.exclude(entered_from=None).order_by("pk")
    assert [player.name for player in tied] == ["Resi 1", "Sepp 2", "Resi 2"]
