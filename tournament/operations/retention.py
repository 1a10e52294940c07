"""Deletes what has served its purpose. It goes by dates alone, so a late run catches up."""

from datetime import date, timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from tournament.models import Action, PrivacySettings, Result, SignUp, Team, Tournament
from tournament.operations.steps import lock, log, sign_up_mail
from tournament.reading.timetable import Timetable

# One with no date and no round may still be in the making, until it has lain this long.
GIVEN_UP_AFTER = timedelta(days=365)


def holding_contacts() -> list[Tournament]:
    ids = {
        pk
        for model in (Team, SignUp)
        for pk in model.objects.exclude(email="").values_list("tournament", flat=True).distinct()
    }
    return list(Tournament.objects.filter(pk__in=ids))


def delete_contacts_if_due(tournament: Tournament) -> None:
    if not _is_due(tournament):
        return
    with transaction.atomic():
        tournament = lock(tournament, even_if_closed=True)
        if not _is_due(tournament):
            return
        deleted = tournament.teams.exclude(email="").update(email="")
        deleted += tournament.sign_ups.exclude(email="").update(email="")
        if deleted:
            log(tournament, Action.CONTACTS_DELETED, None)


def delete_expired() -> None:
    SessionStore.clear_expired()
    sign_up_mail.forget_old()


def _is_due(tournament: Tournament) -> bool:
    since = timezone.localdate(timezone=tournament.zone) - _last_day(tournament)
    return since.days > PrivacySettings.current().contact_days


def _last_day(tournament: Tournament) -> date:
    """The latest on which anything was planned or played. Nobody has to have closed it."""
    results = Result.objects.filter(match__round__tournament=tournament)
    moments = [
        max((line.start for line in Timetable(tournament).lines), default=None),
        tournament.rounds.aggregate(at=Max("published_at"))["at"],
        results.aggregate(at=Max("created_at"))["at"],
    ]
    if not (tournament.date or any(moments)):
        touched = tournament.history.aggregate(at=Max("created_at", default=timezone.now()))["at"]
        moments.append(touched + GIVEN_UP_AFTER)
    moments.append(tournament.sign_ups.aggregate(at=Max("created_at"))["at"])
    days: list[date] = [moment.astimezone(tournament.zone).date() for moment in moments if moment]
    return max([tournament.date or date.min, *days])
