"""Makes a backup of one moment, while others go on writing."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db import Error as DatabaseError
from django.utils import timezone
from django.utils.translation import gettext as _

from hauptschlag.backups import archive, scratch
from hauptschlag.backups.copying import copy_database
from tournament.file_errors import reason_for
from tournament.full_disk import is_full
from tournament.refusals import Refusal


class DatabaseDamaged(Exception):
    """A backup of it could not be restored, and would push out one that can."""


FAILURES = (OSError, DatabaseError, sqlite3.Error, DatabaseDamaged, Refusal)
# The snapshot and its packed form lie side by side for a moment, and the site must go on writing.
ROOM_PER_BYTE, SPARE_BYTES = 1.5, 16 * 1024 * 1024
SQLITE_SIZE = """
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
POSTGRESQL_SIZE = """
    SELECT coalesce(sum(pg_total_relation_size(to_regclass(name))), 0)
    FROM unnest(%s::text[]) AS name
"""


def make(file: Path) -> None:
    """The file appears whole, or stays as it was and one of `FAILURES` is raised."""
    with scratch.folder(file.parent) as folder:
        _require_room(folder)
        snapshot, packed = folder / archive.DATABASE, folder / "backup"
        snapshot.touch(mode=0o600)
        made_at = timezone.now()
        (_copy_sqlite if connection.vendor == "sqlite" else _copy_postgresql)(snapshot)
        if not scratch.is_sound(snapshot):
            raise DatabaseDamaged
        with closing(sqlite3.connect(snapshot)) as copy:
            migrations = frozenset(copy.execute("SELECT app, name FROM django_migrations"))
        manifest = archive.Manifest(
            version("hauptschlag"), made_at, migrations, settings.SECRET_KEY
        )
        archive.write(packed, manifest, snapshot)
        packed.replace(file)
        scratch.settle(file)


def explain(error: Exception, folder: Path) -> str:
    facts = {"folder": folder, "reason": reason(error)}
    if is_full(error):
        return _("No backup was made: the disk of %(folder)s is full; make room on it.") % facts
    if isinstance(error, DatabaseDamaged) or scratch.is_damage(error):
        return _("No backup was made: the database is damaged; restore an earlier backup.")
    if isinstance(error, OSError):
        return (
            _(
                "No backup was made: cannot write to %(folder)s (%(reason)s);"
                " check that it is there and that you may write to it."
            )
            % facts
        )
    return _("No backup was made (%(reason)s); check that the database is running.") % facts


def reason(error: Exception) -> str:
    words = reason_for(error) if isinstance(error, OSError) else str(error)
    return words.strip().partition("\n")[0]


def _require_room(folder: Path) -> None:
    """To find out by trying would fill the disk, and fail the moves that are made meanwhile."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(SQLITE_SIZE)
        else:
            cursor.execute(POSTGRESQL_SIZE, [connection.introspection.django_table_names()])
        (size,) = cursor.fetchone()
    disk = shutil.disk_usage(folder)
    # Some network drives report no size at all.
    if disk.total and disk.free < int(size) * ROOM_PER_BYTE + SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _copy_sqlite(snapshot: Path) -> None:
    """It only reads, and without the GIL. The backup API would copy what was erased as well."""
    with connection.cursor() as cursor:
        # As the system spells it, which need not be UTF-8.
        cursor.execute("VACUUM INTO CAST(%s AS TEXT)", [os.fsencode(snapshot)])


def _copy_postgresql(snapshot: Path) -> None:
    with scratch.opened(snapshot) as copy, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        copy_database(connections[DEFAULT_DB_ALIAS], copy)
