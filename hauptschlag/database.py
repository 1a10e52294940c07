"""Brings the database to this version's schema before a command uses it."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from hauptschlag import data_folder

if TYPE_CHECKING:
    from psycopg import Connection

# Any number that no other user of a PostgreSQL database is likely to lock.
ADVISORY_LOCK = int.from_bytes(b"Watten")


def prepare() -> None:
    """Make or update the database. Of several processes one does it, and the others wait."""
    data_folder.create(settings.DATA_DIR)
    with exclusively():
        if _is_behind():
            print(_("Preparing the database …"), file=sys.stderr)
            _migrate()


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
    if connection.vendor != "sqlite":
        return _(
            "Cannot use the database “%(name)s” at %(host)s (%(reason)s);"
            " check DATABASE_URL and that PostgreSQL is running."
        ) % (facts | {"host": f"{config['HOST'] or 'localhost'}:{config['PORT'] or 5432}"})
    code = getattr(error.__cause__, "sqlite_errorcode", None)
    if code in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}:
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
        "The database file %(name)s is damaged; put a backup in its place,"
        " or move it away to begin with an empty site."
    ) % {"name": connection.settings_dict["NAME"]}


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
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    squashed = {old for migration in loader.replacements.values() for old in migration.replaces}
    if applied - loader.disk_migrations.keys() - squashed:
        raise CommandError(
            _(
                "The database “%(name)s” comes from a newer version of Hauptschlag;"
                " install that version or a later one."
            )
            % {"name": connection.settings_dict["NAME"]}
        )
    return bool(loader.graph.nodes.keys() - applied) or _lacks_permissions()


def _lacks_permissions() -> bool:
    """Whether `migrate` was cut off before its last step, which no migration records."""
    options = [model._meta for model in apps.get_models()]
    needed = sum(len(meta.default_permissions) + len(meta.permissions) for meta in options)
    return bool(apps.get_model("auth.Permission").objects.count() < needed)


def _migrate() -> None:
    if connection.vendor == "sqlite":
        # All or nothing, should the laptop be shut meanwhile; and one wait for the disk.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0)
    else:
        call_command("migrate", interactive=False, verbosity=0)
