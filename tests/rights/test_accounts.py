"""Invitations, lost passwords and the owner's list of tokens."""

import logging
import re
from datetime import date
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from hauptschlag.logs import MaskingFormatter
from hauptschlag.owner import ensure_owner, setup_path
from tests.builders import a_round, a_tournament, an_account, signed_in
from tests.races import race
from tests.tournament.api.calls import Program
from tournament.models import Account, PasswordLink, Token
from tournament.operations.accounts import choose_password, invite

pytestmark = pytest.mark.django_db
NEW = "Radi und Obazda"


@pytest.fixture
def owner():
    return signed_in(an_account("owner", is_superuser=True))


def link_in(text):
    return re.search(r"/welcome/[\w-]+/", text)[0]


def invited(owner, **rights):
    form = {"username": "vroni", **rights}
    page = owner.post(reverse("admin:tournament_account_add"), form, follow=True)
    return Account.objects.get(username="vroni"), link_in(page.text)


def choose(path, password=NEW, browser=None):
    typed = {"new_password1": password, "new_password2": password}
    return (browser or Client()).post(path, typed, follow=True)


def press(owner, button, account):
    return owner.post(reverse(f"admin:{button}", args=[account.pk]), follow=True)


def signs_in(name, password):
    typed = {"username": name, "password": password}
    return Client().post(reverse("admin:login"), typed).status_code == 302


def is_signed_in(browser):
    return browser.get(reverse("admin:tournament_tournament_changelist")).status_code == 200


def reset_password(*arguments):
    printed = StringIO()
    call_command("reset_password", *arguments, stdout=printed, stderr=StringIO())
    return link_in(printed.getvalue())


def test_an_invited_scribe_chooses_a_password_once_and_finds_the_desk(owner):
    tournament = a_tournament()
    _helper, path = invited(owner, scribed=[tournament.pk])
    assertContains(Client().get(path), 'value="vroni"')
    assertContains(choose(path, "12345678"), "entirely numeric")

    page = choose(path)

    assertContains(page, reverse("admin:desk", args=[tournament.pk]))
    assertNotContains(page, "Create a tournament")
    assertContains(choose(path, "another long one"), "no longer works", status_code=404)
    assert signs_in("vroni", NEW)


def test_an_invitation_runs_out_after_a_week(owner, later):
    helper, path = invited(owner)
    later(days=7, seconds=-1)
    assert Client().get(path).status_code == 200

    later(seconds=1)

    assert choose(path).status_code == 404
    assertContains(owner.get(reverse("admin:helper_invitation", args=[helper.pk])), "ran out")


def test_a_link_ends_when_it_is_replaced_or_withdrawn_or_its_account_is_switched_off(owner):
    helper, first = invited(owner)
    second = link_in(press(owner, "invite_helper", helper).text)
    assert [Client().get(path).status_code for path in (first, second)] == [404, 200]
    assertContains(press(owner, "withdraw_invitation", helper), "needs a new invitation")
    assert choose(second).status_code == 404
    third = link_in(press(owner, "invite_helper", helper).text)
    settings = reverse("admin:tournament_account_change", args=[helper.pk])

    owner.post(settings, {"username": "vroni"})
    assertContains(press(owner, "invite_helper", helper), "switched off")
    owner.post(settings, {"username": "vroni", "is_active": "on"})

    assert choose(third).status_code == 404


def test_a_helpers_old_password_and_sessions_hold_until_the_new_link_is_used(owner):
    helper = an_account("vroni")
    lost_phone, path = signed_in(helper), link_in(press(owner, "invite_helper", helper).text)
    assert is_signed_in(lost_phone)

    choose(path)

    assert not is_signed_in(lost_phone)
    assert not signs_in("vroni", "a long password")


def test_no_page_makes_a_link_for_the_owner(owner):
    assert press(owner, "invite_helper", Account.objects.get()).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_the_mail_has_the_link_under_the_sites_own_address(owner, inbox):
    helper, path = invited(owner)
    page = reverse("admin:helper_invitation", args=[helper.pk])

    owner.post(page, {"email": "vroni@example.org"}, headers={"host": "other.test"})

    (letter,) = inbox.fetch()
    assert letter["To"] == "vroni@example.org"
    assert f"http://hall.test{path}" in letter.get_content()


@pytest.mark.django_db(transaction=True)
def test_of_two_who_use_one_link_at_once_one_gets_the_account():
    link = invite(an_account())
    outcomes = race(*[lambda: choose_password(link, NEW)] * 2)
    assert sorted(outcomes) == ["done", "link_spent"]


def test_the_log_masks_a_password_link():
    link = invite(an_account())
    record = logging.makeLogRecord(
        {"name": "django", "msg": f"Forbidden (CSRF): {link.secret_path}"}
    )
    assert link.secret not in MaskingFormatter().format(record)


def test_a_reset_signs_the_owner_out_at_once_and_its_link_lets_them_back_in(owner):
    helper = signed_in(an_account("vroni"))

    path = reset_password()

    assert (is_signed_in(owner), is_signed_in(helper)) == (False, True)
    assert not signs_in("owner", "a long password")
    assert setup_path() is None
    choose(path, browser=owner)
    assert is_signed_in(owner)


def test_a_reset_takes_a_name_and_its_link_lasts_a_day(owner, later):
    helper = signed_in(an_account("vroni"))

    path = reset_password("vroni")

    assert (is_signed_in(owner), is_signed_in(helper)) == (True, False)
    later(hours=24)
    assert choose(path).status_code == 404


def test_a_reset_without_such_an_account_says_what_to_do():
    ensure_owner()
    with pytest.raises(CommandError, match="“serve” prints the link"):
        reset_password()
    with pytest.raises(CommandError, match="This site has: owner"):
        reset_password("xaver")
    assert not PasswordLink.objects.exists()


def test_the_owner_tells_tokens_apart_and_revokes_one(owner):
    account = an_account("vroni")
    used, idle = Program(account), Program(account)
    used("GET", "/tournaments")
    page = owner.get(reverse("admin:tokens"))
    assert re.search(
        rf"{idle.token[:6]}….*never used.*{used.token[:6]}….*last used", page.text, re.S
    )
    revoke = reverse("admin:revoke_token", args=[Token.objects.earliest("pk").pk])
    assertContains(owner.get(revoke), f"Revoke the token {used.token[:6]}… of vroni?")

    owner.post(revoke)

    assert used.refusal("GET", "/tournaments") == (401, "bad_token")
    assert idle("GET", "/tournaments") == []


def test_a_link_for_a_lost_password_ends_when_the_password_is_changed_after_all():
    helper = an_account("vroni")
    link = invite(helper)
    typed = {"old_password": "a long password", "new_password1": NEW, "new_password2": NEW}

    signed_in(helper).post(reverse("admin:password_change"), typed)

    choose(link.secret_path, "Brezn und Senf")
    assert signs_in("vroni", NEW)


def test_an_accounts_page_has_no_buttons_of_a_tournament(owner):
    helper, _link = invited(owner)
    page = owner.get(reverse("admin:tournament_account_change", args=[helper.pk]))
    assertNotContains(page, "this tournament")


def test_name_counts_in_any_case_and_cannot_be_taken_twice(owner):
    helper = an_account("Sepp-Ö")
    typed = {"username": "sepp-ö", "password": "a long password"}
    assert Client().post(reverse("admin:login"), typed).status_code == 302

    again = owner.post(reverse("admin:tournament_account_add"), {"username": "SEPP-ö"})
    assertContains(again, "There is already an account “Sepp-Ö”")
    for page in (again, Client().get(reverse("admin:login"))):
        assertContains(page, "Name to log in with")
    assertNotContains(again, "Switch this off")

    call_command("reset_password", "sepp-ö", stdout=StringIO(), stderr=StringIO())
    assert PasswordLink.objects.get().account == helper


def test_tournaments_of_one_name_are_told_apart_and_accounts_show_their_roles(owner):
    dates = [date(2024, 12, 26), date(2025, 12, 26), date(2025, 12, 26)]
    old, new, _copy = (a_tournament(0, name="Stefani", date=day) for day in dates)
    helper = an_account("resi", may_organize=False)
    old.organizers.add(helper)
    new.scribes.add(helper)

    listed = owner.get(reverse("admin:tournament_tournament_changelist")).text
    assert sorted(re.findall(r"· (stefani[-\d]*)<", listed)) == ["stefani-2", "stefani-3"]
    ticks = owner.get(reverse("admin:tournament_account_add"))
    for label in ("(26 Dec 2024)", "(26 Dec 2025, stefani-2)", "(26 Dec 2025, stefani-3)"):
        assertContains(ticks, f"Stefani {label}", count=2)
    accounts = owner.get(reverse("admin:tournament_account_changelist"))
    assertContains(accounts, "Runs: Stefani (26 Dec 2024)")
    assertContains(accounts, "Enters results for: Stefani (26 Dec 2025, stefani-2)")


def test_desk_offers_the_announcement_only_to_those_who_may_make_one(owner):
    tournament, scribe = a_round(a_tournament()).tournament, an_account(may_organize=False)
    tournament.scribes.add(scribe)
    desk = reverse("admin:desk", args=[tournament.pk])
    assertContains(owner.get(desk), "Hall screen and announcement")
    assertNotContains(signed_in(scribe).get(desk), "Hall screen and announcement")
