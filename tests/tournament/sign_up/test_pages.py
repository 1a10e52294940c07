import re
from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_draft, a_round, a_tournament, an_account, holding, signed_in
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import words
from tests.tournament.sign_up.entries import (
    PAIR,
    enter,
    form_of,
    inviting,
    links_in,
    make_room,
    send_form,
    stamp_on,
    teams,
)
from tournament.operations.inviting import close_sign_up, draw_partners
from tournament.views import sign_up_forms

pytestmark = pytest.mark.django_db


@pytest.fixture
def organizer():
    return an_account()


def test_opening_sign_up_publishes_the_invitation_as_text(client, organizer):
    tournament = a_tournament(1, by=organizer, place="Beim Wirt", time_zone="America/New_York")
    assert client.get(form_of(tournament)).status_code == 404
    typed = {"invitation": "<b>10 €</b>", "sign_up_deadline": "2099-03-20T18:00", "capacity": 8}
    signed_in(organizer).post(at("sign_ups", tournament), {**typed, "open": ""})

    tournament.refresh_from_db()
    assert tournament.sign_up_deadline == datetime(2099, 3, 20, 22, tzinfo=UTC)
    assertContains(client.get(form_of(tournament)), "&lt;b&gt;10 €&lt;/b&gt;")
    page = words(client, form_of(tournament))
    assert all(fact in page for fact in ("Beim Wirt", "2099, 18:00", "7 of 8 places are free"))
    for address in ("/", tournament.get_absolute_url()):
        assertContains(client.get(address), form_of(tournament))


@pytest.mark.parametrize(
    ("deadline", "reason"),
    [("2099-03-29T02:30", "the clocks skip it"), ("2020-01-01T12:00", "has passed")],
)
def test_sign_up_does_not_open_on_an_impossible_deadline(organizer, deadline, reason):
    tournament = a_tournament(0, by=organizer)
    typed = {"invitation": "Griaß eich", "sign_up_deadline": deadline, "open": ""}
    page = signed_in(organizer).post(at("sign_ups", tournament), typed)
    assertContains(page, reason)
    assertContains(page, "Griaß eich")
    tournament.refresh_from_db()
    assert not tournament.published


@pytest.mark.parametrize(("deadline", "is_late"), [("20T23:30", False), ("21T00:30", True)])
def test_a_deadline_after_the_tournaments_day_is_pointed_out(organizer, deadline, is_late):
    tournament = inviting(by=organizer, date=date(2099, 3, 20))
    desk = signed_in(organizer)
    desk.post(at("sign_ups", tournament), {"sign_up_deadline": f"2099-03-{deadline}"})
    for page in ("sign_ups", "prints"):
        assert ("deadline is after the day" in words(desk, at(page, tournament))) == is_late


def test_the_desk_says_that_the_first_draw_ends_sign_up(organizer):
    tournament = inviting(4, by=organizer)
    desk = signed_in(organizer)
    assert "The first draw ends it" in words(desk, at("desk", tournament))
    a_draft(tournament)
    assert "The first draw ends it" not in words(desk, at("desk", tournament))


def test_the_print_page_says_that_singles_have_no_card_yet(organizer):
    tournament = inviting(2, by=organizer)
    desk = signed_in(organizer)
    enter(tournament, "Anni")
    enter(tournament, "Bene")
    assert "Singles get a card only" in words(desk, at("prints", tournament))
    draw_partners(tournament, by=None)
    assert "Singles get a card only" not in words(desk, at("prints", tournament))


def test_the_links_on_screen_wait_and_later_lead_to_the_table():
    tournament = inviting(3, capacity=3)
    page = send_form(tournament, **PAIR)
    assertContains(page, "Number 1 on the waiting list")
    mine, theirs = links_in(page.text)
    assert "Number 1 on the waiting list" in words(Client(), theirs)
    assert "Sepp Huber" not in words(Client(), tournament.get_absolute_url())

    make_room(tournament, 4)
    assert "My entry" in words(Client(), mine)
    match = a_round(tournament).matches.get(sides__team__number=4)
    for link, name in ((mine, "Sepp Huber"), (theirs, "Resi Maier")):
        shown = Client().get(link, follow=True).context
        assert (str(shown["link"]), shown["match"]) == (name, match)


def test_the_phone_that_signed_up_finds_its_table_from_the_front_page_with_no_code():
    phone = send_form(inviting(3), **PAIR).client

    own_page = phone.get("/").context["my_page"]

    assert str(phone.get(own_page).context["link"]) == "Sepp Huber"


def test_the_code_of_someone_who_waits_opens_their_entry(client):
    entry = enter(inviting(), "Sepp")
    page = client.post("/", {"code": entry.keys[0].spaced_code}, follow=True)
    assertContains(page, "The number of singles is odd")


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ({}, ["player1", "player2", "is_single", "team_name", "club"]),
        ({"team_size": 1}, ["player1", "club"]),
        ({"game": "dice"}, ["player1", "club"]),
    ],
)
def test_the_form_asks_only_what_the_game_needs_and_no_address_without_mail(client, game, fields):
    tournament = inviting(**game)
    form = client.get(form_of(tournament)).context["form"]
    assert list(form.fields) == [*fields, "remark", "stamp"]
    page = send_form(tournament, **PAIR, email="sepp@example.org")
    assert len(links_in(page.text)) == tournament.team_size
    assert tournament.teams.get().email == ""


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"player2": ""}, "or tick that you have none"),
        ({"is_single": "on"}, "take the tick away"),
        ({"player1": " \x00 "}, "required"),
        ({"player1": "x" * 81}, "at most 80"),
        ({"team_name": "cheap at www.example.org"}, "no web address"),
        ({"remark": "Great site!"}, "did not go through"),
        ({"stamp": "made:up"}, "did not go through"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(typed, reason):
    tournament = inviting()
    page = send_form(tournament, **PAIR | {"club": "SV Au"} | typed)
    assertContains(page, reason)
    assertContains(page, 'value="SV Au"')
    assert not tournament.sign_ups.exists()
    assertContains(send_form(tournament, **PAIR, stamp=stamp_on(page)), "You are in")


def test_a_name_of_endless_accents_is_refused_before_they_are_sorted():
    """Unicode's normal form sorts them, which would hold the interpreter for an hour."""
    name = "a" + "\u0301" * 500_000 + "\u0316" * 500_000
    assertContains(send_form(inviting(), **PAIR | {"player1": name}), "at most 80")


def test_a_double_tap_enters_once_and_a_form_enters_no_second_pair(client):
    tournament = inviting()
    stamp = stamp_on(client.get(form_of(tournament)))
    first, second = (send_form(tournament, **PAIR, stamp=stamp) for _tap in range(2))
    assert links_in(first.text) == links_in(second.text) != []

    others = {"player1": "A", "player2": "B"}
    again = send_form(tournament, **others, stamp=stamp)
    assertContains(again, "sent before")
    send_form(tournament, **others, stamp=stamp_on(again))
    assert teams(tournament) == ["Sepp Huber & Resi Maier", "A & B"]


def test_a_rush_from_one_address_is_asked_a_sum_and_not_turned_away(client):
    tournament = inviting(game="dice")
    for number in range(sign_up_forms.RUSH):
        send_form(tournament, player1=f"Gast {number}")
    page = send_form(tournament, player1="Sepp")
    values = {str(word): value for value, word in sign_up_forms.NUMBER_WORDS.items()}
    answer = sum(map(values.get, re.search(r"How much is (\w+) and (\w+)", page.text).groups()))
    typed = {"player1": "Sepp", "stamp": stamp_on(page)}
    assertContains(send_form(tournament, **typed, answer=answer + 1), "not quite it")
    assertContains(send_form(tournament, **typed, answer=answer), "You are in")
    assert len(teams(tournament)) == sign_up_forms.RUSH + 1


def test_a_form_that_comes_after_the_closing_is_told_so(client):
    tournament = inviting()
    stamp = stamp_on(client.get(form_of(tournament)))
    close_sign_up(tournament, by=None)
    assertContains(client.post(form_of(tournament), {**PAIR, "stamp": stamp}), "came too late")


def test_a_partner_can_correct_and_cancel_but_does_not_see_the_senders_link():
    tournament = inviting()
    entry = enter(tournament, "Sepp", "Rsei", email="sepp@example.org")
    senders, own = entry.keys
    partner = holding(own)
    page = partner.get(reverse("player:entry", args=[own.pk]), follow=True)
    assert links_in(page.text) == [own.secret_path]

    partner.post(entry.get_absolute_url() + "correct/", {"player1": "Sepp", "player2": "Resi"})
    assert (teams(tournament), tournament.teams.get().email) == (["Sepp & Resi"], entry.email)
    assert "Cancel the entry of Sepp & Resi?" in words(
        partner, f"{entry.get_absolute_url()}cancel/"
    )
    assertContains(partner.post(entry.get_absolute_url() + "cancel/", follow=True), "is cancelled")
    assert Client().get(senders.secret_path).status_code == 404


def test_an_entry_opens_only_with_one_of_its_own_links():
    tournament = inviting()
    mine, other = enter(tournament, "A"), enter(tournament, "B")
    for client in (Client(), holding(mine.keys[0])):
        assert client.get(other.get_absolute_url()).status_code == 403
        for page in ("correct/", "cancel/"):
            assert client.post(other.get_absolute_url() + page).status_code == 403


def test_from_the_draw_on_the_sender_no_longer_sees_the_partners_link(client):
    tournament = inviting(1)
    mine, _theirs = links_in(send_form(tournament, client, **PAIR).text)
    a_round(tournament)
    assert links_in(client.get(tournament.sign_ups.get().get_absolute_url()).text) == [mine]


def test_public_pages_hold_no_address_and_no_secret(client):
    tournament = inviting()
    enter(tournament, "A", "B", email="sepp@example.org")
    for below in ("", "sign-up/", "sign-up/lost-link/", "teams/1/"):
        page = client.get(tournament.get_absolute_url() + below)
        assertNotContains(page, "sepp@example.org")
        assert links_in(page.text) == []


def test_the_desk_lists_entries_shows_links_again_and_draws_partners(organizer):
    tournament, desk = inviting(capacity=2, by=organizer), signed_in(organizer)
    for name in "ABC":
        enter(tournament, name)
    late, twice = enter(tournament, "D", "E"), enter(tournament, "e", "d")
    assert "3 singles have no partner yet" in words(desk, at("desk", tournament))
    page = words(desk, at("sign_ups", tournament))
    assert "so C, the last to sign up, waits" in page
    assert ("Waiting list (2)" in page, page.count("twice?")) == (True, 2)
    shown = desk.get(at("sign_up", tournament, late.pk)).text
    assert links_in(shown) == [key.secret_path for key in late.keys]

    desk.post(at("draw_partners", tournament))
    desk.post(at("admit", tournament, late.pk))
    desk.post(at("remove_sign_up", tournament, twice.pk))
    assert teams(tournament) in (["A & B", "D & E"], ["B & A", "D & E"])
    assert "Entry cancelled: e & d." in words(desk, at("history", tournament))


def test_more_entries_cost_the_organizers_page_no_more_queries(organizer):
    desk, counts = signed_in(organizer), []
    for size in (2, 6):
        tournament = inviting(capacity=size, by=organizer)
        for number in range(size):
            enter(tournament, f"A{number}")
            enter(tournament, f"B{number}", f"C{number}")
        with CaptureQueriesContext(connection) as queries:
            desk.get(at("sign_ups", tournament))
        counts.append(len(queries))
    assert counts[0] == counts[1]
