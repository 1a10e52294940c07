"""Brings the database to this version's schema before a command uses it."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from hauptschlag import data_folder, schema
from hauptschlag.backups import making, scratch, shelf
from hauptschlag.program import PROGRAM
from tournament.full_disk import is_full

if TYPE_CHECKING:
    from psycopg import Connection

# Any number that no other user of a PostgreSQL database is likely to lock.
ADVISORY_LOCK = int.from_bytes(b"Watten")


def prepare() -> None:
    """Make or update the database. Of several processes one does it, and the others wait."""
    data_folder.create(settings.DATA_DIR)
    with exclusively():
        if _is_behind():
            back_up_before_migrating()
            print(_("Preparing the database …"), file=sys.stderr)
            migrate()


def back_up_before_migrating() -> None:
    """Unless the database is empty or up to date. With no backup there is no migration."""
    if not (migrations := schema.applied()) or not schema.pending():
        return
    # One a day for each state: a start that fails again and again must not push out the others.
    state = sha256(repr(sorted(migrations)).encode()).hexdigest()[:8]
    today = timezone.now().replace(hour=0, minute=0, second=0)
    file = shelf.place(shelf.Occasion.UPGRADE, today, state)
    print(_("Saving the site in %(file)s before the upgrade …") % {"file": file}, file=sys.stderr)
    try:
        shelf.create()
        making.make(file)
    except making.FAILURES as error:
        message = _("The upgrade waits for a backup. %(why)s")
        raise CommandError(message % {"why": making.explain(error, file.parent)}) from error
    shelf.tidy(sparing=file)


def exclusively() -> AbstractContextManager[None]:
    """Keeps out other processes that are starting, but not those that are at work."""
    return _sqlite_to_ourselves() if connection.vendor == "sqlite" else _postgresql_to_ourselves()


def own_connection() -> "Connection[Any]":
    """To PostgreSQL. The pool would keep trying, and then not say what the matter was."""
    import psycopg  # A site on SQLite saves its time and memory.

    with connection.wrap_database_errors:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def renew_pool() -> None:
    """Left to itself, the pool waits twice as long after each dead connection that it finds."""
    if pool := getattr(connection, "pool", None):
        pool.check()


def disconnect() -> None:
    connections.close_all()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()


def explain(error: Exception) -> str:
    """A sentence for an error that the database reported. It never holds the password."""
    config = connection.settings_dict
    reason = str(error).strip().partition("\n")[0].rpartition("failed: ")[2]
    facts = {"name": config["NAME"], "reason": " ".join(reason.split())}
    if is_full(error):
        return _("The disk of the database “%(name)s” is full; make room, and try again.") % facts
    if connection.vendor != "sqlite":
        return _(
            "Cannot use the database “%(name)s” at %(host)s (%(reason)s);"
            " check DATABASE_URL and that PostgreSQL is running."
        ) % (facts | {"host": f"{config['HOST'] or 'localhost'}:{config['PORT'] or 5432}"})
    if scratch.is_damage(error):
        return _damaged()
    return (
        _(
            "Cannot use the database file %(name)s (%(reason)s); check that you may write to it,"
            " that the disk has room and that no other program holds it."
        )
        % facts
    )


def _damaged() -> str:
    return _(
        "The database file %(name)s is damaged; run “%(program)s restore FILE” with a backup,"
        " such as one in %(folder)s, or move it away to begin with an empty site."
    ) % {"name": connection.settings_dict["NAME"], "folder": shelf.folder(), "program": PROGRAM}


@contextmanager
def _sqlite_to_ourselves() -> Iterator[None]:
    with data_folder.lock(settings.DATA_DIR):
        # SQLite would make the file readable by all. It also reports whatever is wrong with it.
        with suppress(OSError):
            Path(connection.settings_dict["NAME"]).touch(mode=0o600, exist_ok=False)
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise CommandError(_damaged())
        yield


@contextmanager
def _postgresql_to_ourselves() -> Iterator[None]:
    with own_connection() as guard:
        guard.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        yield


def _is_behind() -> bool:
    if schema.is_newer(schema.applied()):
        raise CommandError(
            _(
                "The database “%(name)s” comes from a newer version of Hauptschlag;"
                " install that version or a later one."
            )
            % {"name": connection.settings_dict["NAME"]}
        )
    return bool(schema.pending()) or _lacks_permissions()


def _lacks_permissions() -> bool:
    """Whether `migrate` was cut off before its last step, which no migration records."""
    options = [model._meta for model in apps.get_models()]
    needed = sum(len(meta.default_permissions) + len(meta.permissions) for meta in options)
    return bool(apps.get_model("auth.Permission").objects.count() < needed)


def migrate() -> None:
    if connection.vendor == "sqlite":
        # All or nothing, should the laptop be shut meanwhile; and one wait for the disk.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0)
    else:
        call_command("migrate", interactive=False, verbosity=0)
