"""Stands in for the organizer of every online tournament, in a thread of the server.

It also deletes the personal data whose time is up. All that it knows is in the database, so it
may stop at any moment, and several may run at once.
"""

import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from threading import Thread

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from tournament.models import Tournament
from tournament.operations import retention
from tournament.operations.online.lateness import Watch, judge_tables
from tournament.operations.online.publishing import publish_next_round
from tournament.operations.online.reminding import remind_teams
from tournament.rationing.ledger import forget_whole
from tournament.refusals import Refusal

logger = logging.getLogger(__name__)

EVERY_SECONDS = 5
# After a longer gap between two rounds of duty, the machine has slept or the database was down.
LONGEST_GAP = timedelta(minutes=2)
CLEAR_OUT_EVERY = timedelta(hours=1)


class Steward:
    def __init__(self) -> None:
        self._last_seen = timezone.now()
        self._watch = Watch(self._last_seen)
        self._cleared_out_at: datetime | None = None

    def start(self) -> None:
        Thread(target=self._run, name="steward", daemon=True).start()

    def tend(self) -> None:
        forget_whole()
        tournaments = list(Tournament.objects.filter(online=True, closed=False))
        if timezone.now() > self._last_seen + LONGEST_GAP:
            self._watch = Watch(timezone.now())
        duties: list[Callable[[Tournament], None]] = [
            partial(judge_tables, watch=self._watch),
            publish_next_round,
            remind_teams,
        ]
        for tournament in tournaments:
            for duty in duties:
                _attempt(duty, tournament)
        self._clear_out()
        self._last_seen = timezone.now()

    def _clear_out(self) -> None:
        """At the start, and then by the calendar's clock, which goes on while a laptop sleeps."""
        now = timezone.now()
        if self._cleared_out_at and abs(now - self._cleared_out_at) < CLEAR_OUT_EVERY:
            return
        retention.delete_expired()
        for tournament in retention.holding_contacts():
            _attempt(retention.delete_contacts_if_due, tournament)
        self._cleared_out_at = now

    def _run(self) -> None:
        while True:
            time.sleep(EVERY_SECONDS)
            try:
                self.tend()
            except DatabaseError as error:
                logger.warning("Online tournaments wait for the database: %s", error)
            finally:
                connection.close()


def _attempt(duty: Callable[[Tournament], None], tournament: Tournament) -> None:
    try:
        duty(tournament)
    except Refusal as refusal:  # Someone else came first, or the desk shows what is lacking.
        logger.debug("Tournament %s waits: %s", tournament.pk, refusal.code)
    except (OperationalError, InterfaceError):  # The database is down, for every tournament.
        raise
    except Exception:  # One tournament's fault must not hold up the others.
        logger.exception("Tournament %s could not go on by itself.", tournament.pk)
