from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.builders import a_round, a_tournament, an_account, finish, signed_in
from tests.privacy.reading import tables_with
from tournament.models import Action, PrivacySettings, SentMail
from tournament.operations.sign_ups import Details, sign_up
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import close_tournament
from tournament.steward import Steward

pytestmark = pytest.mark.django_db

DOMAIN = "@post.example"


@pytest.fixture
def wait(monkeypatch):
    def wait(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return wait


def with_addresses(**fields):
    """One from a list, one from the form, and one on the waiting list."""
    tournament = a_tournament(1, rounds=1, sign_up_open=True, capacity=2, **fields)
    tournament.teams.update(email=f"list{DOMAIN}")
    for name in ("in", "waits"):
        sign_up(tournament, Details(("Ida", "Udo"), email=f"{name}{DOMAIN}"), stamp=name)
    return tournament


def are_kept(steward=None):
    (steward or Steward()).tend()
    return bool(tables_with(DOMAIN))


@pytest.mark.parametrize("is_closed", [True, False])
def test_addresses_go_after_30_days_whether_or_not_anyone_closed_the_tournament(wait, is_closed):
    tournament, steward = with_addresses(), Steward()
    finish(a_round(tournament))
    if is_closed:
        close_tournament(tournament, by=None)

    wait(29)
    assert are_kept(steward)
    wait(3)
    assert not are_kept(steward)
    assert not are_kept()
    assert tournament.history.filter(action=Action.CONTACTS_DELETED).count() == 1
    assert tournament.teams.count() == 2


def test_a_laptop_that_was_off_catches_up_as_it_starts(wait):
    with_addresses(date=timezone.localdate())
    wait(300)
    assert not are_kept()


def test_the_period_is_the_owners_and_runs_from_the_last_day_that_is_planned(wait):
    PrivacySettings(contact_days=5).save()
    tournament = with_addresses(date=timezone.localdate())
    propose_timetable(tournament, timezone.now() + timedelta(days=50), by=None)
    wait(54)
    assert are_kept()
    wait(3)
    assert not are_kept()


def test_rounds_that_only_a_larger_field_would_need_keep_no_address(wait):
    propose_timetable(with_addresses(), timezone.now(), rounds_a_day=1, days_apart=7, by=None)
    wait(32)
    assert not are_kept()


def test_a_tournament_with_no_date_and_no_round_has_a_year(wait):
    with_addresses()
    wait(390)
    assert are_kept()
    wait(10)
    assert not are_kept()


def test_expired_sessions_and_old_counts_of_mails_go(wait):
    signed_in(an_account())
    SentMail.objects.create(mailbox="a hash", was_asked_for=True)
    Steward().tend()
    assert (Session.objects.count(), SentMail.objects.count()) == (1, 1)
    wait(15)
    Steward().tend()
    assert (Session.objects.count(), SentMail.objects.count()) == (0, 0)
