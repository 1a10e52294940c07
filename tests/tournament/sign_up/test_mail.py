"""Against a real SMTP server on loopback."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import F
from django.test import Client
from django.urls import reverse
from django.utils import translation
from pytest_django.asserts import assertContains

from tests.tournament.sign_up.entries import PAIR, enter, inviting, links_in, send_form
from tournament import mail
from tournament.models import SentMail
from tournament.operations.inviting import draw_partners
from tournament.operations.sign_ups import cancel_entry
from tournament.operations.steps.sign_up_mail import MAILS_A_DAY

pytestmark = pytest.mark.django_db(transaction=True)

SEPP = "sepp@example.org"


def ask_for_link(tournament, address, **headers):
    page = reverse("sign_up:lost_link", args=[tournament.slug])
    return Client(headers=headers).post(page, {"email": address}, follow=True)


def test_the_links_on_screen_also_come_by_mail(inbox):
    page = send_form(inviting(), **PAIR, email=SEPP)
    (message,) = inbox.fetch()
    assert (message["From"], message["To"]) == ("club@example.org", SEPP)
    assert links_in(message.get_content()) == links_in(page.text)


def test_who_moves_up_is_told_in_their_own_language(inbox):
    tournament = inviting(1, capacity=2)
    first = enter(tournament, "A", "B")
    send_form(tournament, Client(headers={"accept-language": "de"}), **PAIR, email=SEPP)
    assert "Warteliste" in inbox.fetch()[0].get_content()

    with translation.override("en"):
        cancel_entry(first)
    (message,) = inbox.fetch()
    assert message["Subject"] == "Watt-Turnier: Du bist nachgerückt"
    assert "Du hast einen Platz" in message.get_content()


def test_singles_hear_of_their_partner_and_get_only_their_own_link(inbox):
    tournament = inviting()
    sepp, resi = enter(tournament, "Sepp", email=SEPP), enter(tournament, "Resi")
    draw_partners(tournament, by=None)
    ask_for_link(tournament, SEPP)
    cancel_entry(resi)
    _entered, drawn, _lost, left = messages = inbox.fetch()
    assert "a partner: Resi." in drawn.get_content()
    assert "Your partner has cancelled" in left["Subject"]
    assert all(links_in(each.get_content()) == [sepp.keys[0].secret_path] for each in messages)


def test_a_lost_link_is_sent_without_showing_who_has_signed_up(inbox):
    tournament = inviting()
    entry = enter(tournament, "A", "B", email=SEPP)
    inbox.fetch()
    pages = [ask_for_link(tournament, each) for each in (SEPP.upper(), "nobody@example.org")]
    known, unknown = ([str(note) for note in page.context["messages"]] for page in pages)
    assert known == unknown != []
    (message,) = inbox.fetch()
    assert links_in(message.get_content()) == [key.secret_path for key in entry.keys]


def test_a_team_from_a_list_can_have_its_links_sent_under_the_sites_own_address(inbox):
    tournament = inviting(1)
    tournament.teams.update(email=SEPP)
    ask_for_link(tournament, SEPP, host="elsewhere.test")
    text = inbox.fetch()[0].get_content()
    assert all(f"http://hall.test{link.secret_path}" in text for link in tournament.links.all())


def test_a_mailbox_gets_only_so_much_a_day_and_news_still_gets_through(inbox):
    tournament = inviting(1, capacity=2)
    first = enter(tournament, "A", "B")
    for number in range(MAILS_A_DAY + 2):
        enter(tournament, "C", "D", email=f"Se.pp+{number}@example.org" if number else SEPP)
        ask_for_link(tournament, SEPP)
    assert len(inbox.fetch()) == MAILS_A_DAY
    cancel_entry(first)
    assert len(inbox.fetch()) == 1
    SentMail.objects.update(sent_at=F("sent_at") - timedelta(days=1))
    ask_for_link(tournament, SEPP)
    assert len(inbox.fetch()) == 1


def test_a_slow_server_holds_up_no_page(inbox):
    inbox.answers.clear()
    assertContains(send_form(inviting(), **PAIR, email=SEPP), "You are in")
    inbox.answers.set()
    assert len(inbox.fetch()) == 1


@pytest.mark.parametrize("listens", [False, True], ids=["refusing", "silent"])
def test_a_dead_server_costs_only_a_line_in_the_log(mail_socket, settings, caplog, listens):
    settings.EMAIL_TIMEOUT = 0.1
    if listens:
        mail_socket.listen()
    assertContains(send_form(inviting(), **PAIR, email=SEPP), "You are in")
    mail.wait_until_sent()
    assert "was not sent" in caplog.text
    assert "/go/" not in caplog.text


def test_nothing_is_sent_for_a_change_that_is_rolled_back(inbox):
    with transaction.atomic():
        mail.send(SEPP, "Undone", "")
        transaction.set_rollback(True)
    mail.send("two\nlines@example.org", "Unsendable", "")
    mail.send(SEPP, "Grüße", "")
    assert [message["Subject"] for message in inbox.fetch()] == ["Grüße"]


def test_without_a_server_nothing_is_sent_and_a_lost_link_is_for_the_desk(mailoutbox):
    tournament = inviting()
    enter(tournament, "A", "B", email=SEPP)
    mail.send(SEPP, "Hello", "")
    assertContains(ask_for_link(tournament, SEPP), "Give your name at the desk")
    mail.wait_until_sent()
    assert mailoutbox == []
