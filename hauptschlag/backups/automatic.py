"""Backs the site up after each published round, in a thread of the server.

The latest round gives its backup a name, and one is due while no file has that name. So it does
not matter which process published the round, nor whether the site was stopped in between.

It also deletes backups that have grown too old, and first makes a new one if none would be left.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event, Thread

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone, translation

from hauptschlag.backups import making, scratch, shelf
from tournament.models import Round
from tournament.operations import retention
from tournament.workers import errands

logger = logging.getLogger(__name__)

EVERY_SECONDS = 3
AFTER_A_FAILURE_SECONDS = 20
# For one that is under way when the site is stopped. The next start makes up for it.
PATIENCE_SECONDS = 5


class Archivist:
    def __init__(self) -> None:
        # Not stored, as the disk may be full. Each process finds it out for itself.
        self.failure: Exception | None = None

    @contextmanager
    def at_work(self) -> Iterator[None]:
        ended = Event()
        thread = Thread(target=self._run, args=[ended], name="archivist", daemon=True)
        thread.start()
        try:
            yield
        finally:
            ended.set()
            thread.join(PATIENCE_SECONDS)

    def tend(self) -> None:
        for folder in {Path(settings.DATA_DIR), scratch.home(), shelf.folder()}:
            scratch.sweep(folder)
        file = _due()
        try:
            if file:
                _delete_what_is_overdue(file)
                shelve(file)
            shelf.expire()
        except Exception as error:  # Whatever it is, the owner must hear of it.
            if self.failure is None:
                with translation.override("en"):
                    logger.warning("%s", making.explain(error, shelf.folder()))
            self.failure = error
        else:
            self.failure = None

    def _run(self, ended: Event) -> None:
        while True:
            try:
                self.tend()
            except DatabaseError:  # Others report an outage.
                connection.close()
            # SQLite's stays open. With none open it deletes its shared memory, and on a full disk
            # it could not make that again, not even to read.
            if connection.vendor != "sqlite":
                connection.close()
            if ended.wait(AFTER_A_FAILURE_SECONDS if self.failure else EVERY_SECONDS):
                break
        connection.close()


def shelve(file: Path) -> None:
    """Make a backup without holding up the server. From PostgreSQL, Python copies every row."""
    if settings.SERVED_URL and connection.vendor != "sqlite":
        errands.read_elsewhere(partial(shelf.add, file))
    else:
        shelf.add(file)


def _due() -> Path | None:
    now = timezone.now()
    # One from a clock that was ahead would hide all later ones.
    rounds = Round.objects.filter(published_at__lte=now).order_by("-published_at")
    latest = rounds.values_list("published_at", "tournament__slug", "number").first()
    match latest:
        case datetime() as moment, slug, number if moment > now - shelf.OLDEST:
            file = shelf.place(shelf.Occasion.ROUND, moment, f"{slug}-{number}")
            if not file.exists():
                return file
    kept = shelf.backups()
    if (latest or kept) and all(backup.is_too_old for backup in kept):
        # One name for the day, so that several processes make it once.
        return shelf.place(shelf.Occasion.RENEWAL, now.replace(hour=0, minute=0, second=0))
    return None


def _delete_what_is_overdue(file: Path) -> None:
    """After a long sleep the steward may come later, and a renewal would keep it for a month."""
    if file.name.startswith(shelf.Occasion.RENEWAL):
        for tournament in retention.holding_contacts():
            retention.delete_contacts_if_due(tournament)


archivist = Archivist()
