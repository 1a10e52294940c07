"""A player's way between a Watten tournament and its dice side event."""

import re
from functools import partial

import pytest
from django.urls import reverse
from pytest_django.asserts import assertRedirects

from tests.builders import (
    WIN,
    a_round,
    a_tournament,
    an_account,
    finish,
    holding,
    link_of,
    signed_in,
)
from tests.races import race
from tests.tournament.pages.reading import words
from tests.tournament.sign_up.entries import enter, inviting
from tournament.models import Link, Player, Tournament
from tournament.operations.absences import record_no_show, withdraw_team
from tournament.operations.erasing import erase_person
from tournament.operations.links import renew_link
from tournament.operations.results import enter_result
from tournament.operations.side_events import create_side_event
from tournament.operations.sign_ups import Details, correct_entry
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


def test_a_new_link_shuts_a_lost_card_out_of_the_side_event_too(main, event):
    watten, dice, other = link(main, "Sepp 1"), link(event, "Sepp 1"), link(event, "Resi 1")
    finder = holding(watten)
    finder.get(*ways(finder, watten))

    renew_link(watten, by=None)

    assert finder.get(dice.get_absolute_url()).status_code == 403
    assert link(event, "Sepp 1") != dice
    assert link(event, "Resi 1") == other


def test_a_new_partner_does_not_inherit_the_old_ones_page():
    entry = enter(inviting(1), "Loisl", "Zenzi")
    event = create_side_event(entry.tournament, by=None)
    dice = link(event, "Zenzi")

    correct_entry(entry, Details(("Loisl", "Vroni")), is_new_partner=True)

    watten = link(entry.tournament, "Vroni")
    assert ways(holding(watten), watten) == []
    assert link(event, "Zenzi") == dice


def test_my_table_is_the_page_that_the_player_was_on_last(main, event):
    watten = link(main, "Sepp 1")
    browser = holding(watten)
    browser.get(*ways(browser, watten))
    browser.cookies[Link.COOKIE] = watten.secret  # The test client knows no paths.

    browser.get(watten.get_absolute_url())

    assert browser.get("/").context["my_page"] == watten.get_absolute_url()


def test_a_page_names_the_first_table_that_waits_in_the_other_tournament():
    main = a_tournament(4, name="Preiswatten")
    dice = link(create_side_event(main, by=None), "Sepp 1")
    browser, rounds = holding(dice), [a_round(main), a_round(main)]

    for round_ in rounds:
        table = round_.matches.get(sides__team__number=1).table
        told = f"At Watten, you play round {round_.number} at table {table}."
        assert told in words(browser, dice.get_absolute_url())
        finish(round_)

    assert "You also play in Preiswatten." in words(browser, dice.get_absolute_url())


def test_a_table_whose_result_awaits_its_confirmation_no_longer_waits():
    main = a_tournament(2, name="Preiswatten", needs_confirmation=True)
    dice = link(create_side_event(main, by=None), "Sepp 1")
    match = a_round(main).matches.get()

    assert not enter_result(match, WIN, by=link_of(match, 0)).counts

    assert "You also play in Preiswatten." in words(holding(dice), dice.get_absolute_url())


def test_a_dice_table_that_plays_on_without_a_player_does_not_call_them(main, event):
    match = a_round(event).matches.get()
    absent, present = (link(main, str(team)) for team in match.teams[:2])

    record_no_show(match, [0], by=None)

    assert "At dice" not in words(holding(absent), absent.get_absolute_url())
    assert "At dice" in words(holding(present), present.get_absolute_url())


def test_a_player_of_a_later_sitting_is_told_that_the_table_is_still_taken():
    main = a_tournament(4, table_count=1)
    event = create_side_event(main, by=None)

    for match in a_round(main).matches.all():
        dice = link(event, str(link_of(match, 0).player))
        told = "Your table is free once" in words(holding(dice), dice.get_absolute_url())
        assert told == (match.sitting == 2)


def test_the_organizer_is_warned_that_a_new_link_replaces_the_dice_card():
    organizer = an_account()
    main = a_tournament(2, by=organizer)
    desk = signed_in(organizer)
    question = reverse("admin:renew_link", args=[main.pk, link(main, "Sepp 1").pk])
    assert "side event" not in words(desk, question)

    create_side_event(main, by=None)

    assert "So do those for the dice side event." in words(desk, question)


def test_an_organizer_of_the_watten_alone_is_not_shown_the_side_event(main, event):
    organizer = an_account()
    main.organizers.add(organizer)
    desk, teams = signed_in(organizer), reverse("admin:teams", args=[main.pk])

    assertRedirects(desk.post(reverse("admin:side_event", args=[main.pk])), teams)

    assert event.name not in words(desk, teams)
    assert "Ask one of its organizers" in words(desk, teams)


@pytest.mark.django_db(transaction=True)
def test_a_double_click_makes_one_side_event():
    organizer = an_account()
    button = reverse("admin:side_event", args=[a_tournament(2, by=organizer).pk])

    race(*(partial(signed_in(organizer).post, button) for _click in range(2)))

    assert Tournament.objects.filter(game="dice").count() == 1


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_a_change_in_one_refreshes_the_pages_of_the_other_alone(
    event, game, django_capture_on_commit_callbacks
):
    a_tournament(2, slug="unrelated")
    changed = Tournament.objects.exclude(slug="unrelated").get(game=game)
    before = dict(Tournament.objects.values_list("slug", "version"))

    with django_capture_on_commit_callbacks(execute=True):
        a_round(changed)

    assert [
        each.slug for each in Tournament.objects.all() if each.version == before[each.slug]
    ] == ["unrelated"]


@pytest.mark.parametrize("take_out", [remove_team, withdraw_team])
def test_whoever_was_taken_out_of_the_side_event_is_not_offered_it(main, event, take_out):
    take_out(link(event, "Sepp 1").player.team, by=None)

    watten = link(main, "Sepp 1")
    assert ways(holding(watten), watten) == []


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_an_erased_player_is_not_tied_to_their_name_in_the_other_tournament(main, event, game):
    erased = Player.objects.get(name="Sepp 1", team__tournament__game=game)

    erase_person([erased], by=None)

    tied = Player.objects.exclude(entered_from=None).order_by("pk")
    assert [player.name for player in tied] == ["Resi 1", "Sepp 2", "Resi 2"]
