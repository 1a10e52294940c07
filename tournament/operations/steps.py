"""The steps that operations share: they lock first, tidy what was typed, and log last."""

import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import connection, transaction
from django.db.models import F, Model
from django.utils.translation import gettext as _

from tournament.models import (
    Action,
    Actor,
    Bracket,
    HistoryEntry,
    Link,
    Match,
    Round,
    Team,
    Tournament,
)
from tournament.refusals import BadValue, Gone, WrongMoment
from tournament.signals import tournament_changed

Subject = TypeVar("Subject", Tournament, Bracket, Team, Link, Round, Match)
# Such a text is left for its field to refuse: normalizing accents takes quadratic time.
TOO_LONG_FOR_ANY_FIELD = 4000
# One of these would also turn round whatever follows it on a page, such as a score.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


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


@contextmanager
def only_reading() -> Iterator[None]:
    """A transaction that writes nothing. On SQLite it sees one moment, and holds up no move."""
    sqlite: Any = connection if connection.vendor == "sqlite" else None
    with ExitStack() as stack:
        if sqlite and not connection.in_atomic_block:
            connection.ensure_connection()  # Connecting sets the mode.
            stack.callback(setattr, sqlite, "transaction_mode", sqlite.transaction_mode)
            sqlite.transaction_mode = "DEFERRED"
        with transaction.atomic():
            yield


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


def tidy(text: str) -> str:
    """One line, without the characters that a database or a terminal would choke on."""
    line = " ".join(text.split())
    if len(line) > TOO_LONG_FOR_ANY_FIELD:
        return line
    line = unicodedata.normalize("NFC", line.translate(_DIRECTION_CONTROLS))
    return "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs")).strip()
