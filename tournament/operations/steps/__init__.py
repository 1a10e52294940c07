"""What operations are made of. Each begins with `lock` and ends with `log`.

The modules of this package hold the steps in between that several operations share. A step runs in
its caller's transaction, under its caller's lock, and never calls an operation.
"""

from functools import partial
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import transaction
from django.db.models import F, Model, Q
from django.utils.translation import gettext as _

from tournament.models import (
    Action,
    Actor,
    Bracket,
    HistoryEntry,
    Link,
    Match,
    Player,
    Round,
    Team,
    Tournament,
)
from tournament.refusals import BadValue, Gone, WrongMoment
from tournament.signals import tournament_changed
from tournament.typed_text import tidy as tidy

Subject = TypeVar("Subject", Tournament, Bracket, Team, Link, Round, Match)


def lock(subject: Subject, *, even_if_closed: bool = False) -> Subject:
    """Wait for the subject's tournament, and return the subject as it is now.

    One lock for a whole tournament leaves no order of locks to get wrong, and operations are
    short. On SQLite the transaction itself is the lock.
    """
    try:
        tournaments = Tournament.objects.select_for_update(no_key=True)
        tournament = tournaments.get(pk=_tournament_id(subject))
        if tournament.closed and not even_if_closed:
            raise WrongMoment("closed", _("This tournament is closed. An organizer can reopen it."))
        if isinstance(subject, Tournament):
            return tournament
        if isinstance(subject, Match):
            return Match.objects.in_full().get(pk=subject.pk)
        return type(subject).objects.select_related("tournament").get(pk=subject.pk)
    except ObjectDoesNotExist:
        raise Gone from None


def require_published(round_: Round) -> None:
    if not round_.is_published:
        message = _("Publish round %(round)s first.") % {"round": round_.number}
        raise WrongMoment("not_published", message)


def log(subject: Subject, action: Action, by: Actor, **details: object) -> None:
    """Write the change into the history, and tell the screens once it is committed."""
    if isinstance(subject, Match):
        details = {"round": subject.round.number, "table": subject.table, **details}
        if subject.is_in_sittings:
            details["sitting"] = subject.sitting
    elif isinstance(subject, Round):
        details = {"round": subject.number, **details}
    elif isinstance(subject, Team):
        details = {"team": f"{subject.number} ({subject})", **details}
    tournament_id = _tournament_id(subject)
    HistoryEntry(tournament_id=tournament_id, action=action, details=details).sign_and_save(by)
    _raise_version(tournament_id)
    # Not before the commit: two operations could each wait for the other's tournament.
    transaction.on_commit(lambda: _tell_tied_tournaments(tournament_id), robust=True)


def _tell_tied_tournaments(tournament_id: int) -> None:
    """Players' pages in a tournament and in its side event name each other's tables."""
    entries = Player.objects.exclude(entered_from=None).filter(
        Q(team__tournament=tournament_id) | Q(entered_from__team__tournament=tournament_id)
    )
    ties = entries.values_list("team__tournament", "entered_from__team__tournament")
    for event, main in ties.order_by().distinct():
        _raise_version(main if event == tournament_id else event)


def _raise_version(tournament_id: int) -> None:
    tournament = Tournament.objects.filter(pk=tournament_id)
    tournament.update(version=F("version") + 1)
    version = tournament.values_list("version", flat=True).get()
    announce = partial(
        tournament_changed.send_robust, Tournament, tournament_id=tournament_id, version=version
    )
    transaction.on_commit(announce)


def _tournament_id(subject: Subject) -> int:
    return subject.pk if isinstance(subject, Tournament) else subject.tournament_id


def check_fields(instance: Model) -> None:
    try:
        instance.clean_fields()
    except ValidationError as error:
        faults = [f"{name}: {' '.join(texts)}" for name, texts in error.message_dict.items()]
        raise BadValue("bad_value", " ".join(faults)) from None
