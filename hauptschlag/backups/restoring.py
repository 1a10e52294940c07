"""Puts a backup in the place of the site. All that can go wrong with it does so on a copy."""

import os
import sqlite3
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS
from django.db import Error as DatabaseError
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.translation import gettext as _

from hauptschlag import data_folder, database, schema, siblings
from hauptschlag.backups import archive, making, replacing, scratch
from tournament.exchange.exports.schema import FORMAT as EXPORT_FORMAT
from tournament.full_disk import is_full
from tournament.models import Action, HistoryEntry, Tournament

# Counted from here, seconds stay below the highest until 2088. The column ends at 2**31 - 1.
EPOCH, HIGHEST_VERSION = datetime(2025, 1, 1, tzinfo=UTC), 2_000_000_000


class Restored(NamedTuple):
    manifest: archive.Manifest
    tournaments: int
    # Of the site that was replaced, if there was one.
    kept: Path | replacing.Schema | None
    has_its_key: bool


def restore(file: Path) -> Restored:
    """All or nothing. A failure is a `CommandError`."""
    _require_readable(file)
    _require_no_export(file)
    data_folder.create(settings.DATA_DIR)
    try:
        with ExitStack() as stack:
            copy = stack.enter_context(scratch.folder(scratch.home())) / archive.DATABASE
            manifest = archive.read(file, copy)
            stack.enter_context(siblings.absent())
            tournaments = _bring_up_to_date(file, manifest, copy)
            key = _stage_key(manifest, stack.enter_context(scratch.folder(settings.DATA_DIR)))
            kept = replacing.replace_with(copy)
            has_its_key = _install_key(key) or manifest.secret_key == settings.SECRET_KEY
            return Restored(manifest, tournaments, kept, has_its_key)
    except making.FAILURES as error:
        raise CommandError(_explain(error)) from error


def _require_readable(file: Path) -> None:
    try:
        file.open("rb").close()
    except FileNotFoundError as error:
        message = _("There is no file %(file)s; check its name and its folder.")
        raise CommandError(message % {"file": file.absolute()}) from error
    except OSError as error:
        message = _("Cannot read %(file)s (%(reason)s); check its name.")
        raise CommandError(message % {"file": file, "reason": making.reason(error)}) from error


def _require_no_export(file: Path) -> None:
    with file.open("rb") as stream:
        head = stream.read(1024)
    if f'"{EXPORT_FORMAT}"'.encode() in head:
        message = _(
            "%(file)s is one exported tournament, not a backup; it belongs to the command"
            " “import_tournament”, or to “Import a tournament” below the list of tournaments."
        )
        raise CommandError(message % {"file": file})


def _bring_up_to_date(file: Path, manifest: archive.Manifest, copy: Path) -> int:
    """Gives the number of tournaments."""
    if not scratch.is_sound(copy):
        raise archive.Damaged(file)
    # As the default, so that no migration can reach the real database by forgetting its alias.
    try:
        with scratch.opened(copy, DEFAULT_DB_ALIAS):
            if not manifest.migrations or schema.applied() != manifest.migrations:
                raise archive.Damaged(file)
            ContentType.objects.clear_cache()
            database.migrate()
            for model in apps.get_models(include_auto_created=True):
                model._base_manager.first()  # Fails if a table or a column is missing.
            _leave_a_trace(manifest)
            return Tournament.objects.update(version=Greatest(F("version") + 1, _version(manifest)))
    except (DatabaseError, sqlite3.Error) as error:
        if is_full(error):
            raise
        message = _(
            "The backup %(file)s does not fit this version (%(reason)s);"
            " restore it with version %(version)s, which made it."
        )
        facts = {"file": file, "reason": making.reason(error), "version": manifest.version}
        raise CommandError(message % facts) from error
    finally:
        ContentType.objects.clear_cache()


def _leave_a_trace(manifest: archive.Manifest) -> None:
    """Not by `log`, which would tell the screens of a copy that may never become the site."""
    details = {"made": manifest.made_at.astimezone(UTC).isoformat(timespec="seconds")}
    HistoryEntry.objects.bulk_create(
        HistoryEntry(tournament=tournament, action=Action.RESTORED, details=details)
        for tournament in Tournament.objects.filter(closed=False)
    )


def _version(manifest: archive.Manifest) -> int:
    """A page that is still open takes only versions above those that it has seen.

    Those may come from an earlier restore, of which the backup knows nothing. Seconds pass faster
    than a tournament changes, so the clock is ahead of them all.
    """
    now = max(timezone.now(), manifest.made_at, EPOCH)  # A spare laptop may have lost the time.
    return min(int((now - EPOCH).total_seconds()), HIGHEST_VERSION)


def _stage_key(manifest: archive.Manifest, folder: Path) -> Path | None:
    """Written beforehand, so that a full disk cannot come between the database and its key."""
    if os.environ.get("HAUPTSCHLAG_SECRET_KEY") or not manifest.secret_key.isascii():
        return None
    key = folder / "secret_key"
    key.touch(mode=0o600)
    with key.open("w", encoding="ascii") as stream:
        print(manifest.secret_key, file=stream, flush=True)
        os.fsync(stream.fileno())
    return key


def _install_key(key: Path | None) -> bool:
    """The site is restored by now, and works with any key."""
    if key is None:
        return False
    try:
        scratch.settle(key.replace(settings.DATA_DIR / key.name))
    except OSError:
        return False
    return True


def _explain(error: Exception) -> str:
    if is_full(error):
        return _(
            "Nothing was restored: the disk is full; make room for the data folder %(folder)s"
            " and the database, and try again."
        ) % {"folder": settings.DATA_DIR}
    if isinstance(error, DatabaseError):
        return _("Nothing was restored. %(why)s") % {"why": database.explain(error)}
    return _(
        "Nothing was restored (%(reason)s); check that you may write to %(folder)s"
        " and that no other program holds a file in it."
    ) % {"reason": making.reason(error), "folder": settings.DATA_DIR}
