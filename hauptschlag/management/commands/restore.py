from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from hauptschlag.backups import shelf
from hauptschlag.backups.replacing import Schema
from hauptschlag.backups.restoring import Restored, restore
from hauptschlag.program import PROGRAM


class Command(BaseCommand):
    help = _("Put a backup in the place of the site, and keep what it replaces.")
    # The database may be damaged, or come from a newer version.
    takes_database_as_it_is = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar=_("FILE"), type=Path, help=_("the backup"))

    def handle(self, *args: Any, **options: Any) -> None:
        file = Path(options["file"])
        # The admin lists the site's own backups by their bare names.
        if not file.exists() and (shelf.folder() / file).is_file():
            file = shelf.folder() / file
        self.stdout.write("\n".join(_report(restore(file))))


def _report(restored: Restored) -> Iterator[str]:
    moment = date_format(timezone.localtime(restored.manifest.made_at), "DATETIME_FORMAT")
    yield _(
        "The site is back as it was on %(moment)s (tournaments: %(count)s)."
        " “%(program)s serve” starts it."
    ) % {"moment": moment, "count": restored.tournaments, "program": PROGRAM}
    match restored.kept:
        case Path() as file:
            yield _("What it replaced is kept in %(file)s") % {"file": file}
        case Schema(name):
            message = _("What it replaced is kept in the PostgreSQL schema %(schema)s")
            yield message % {"schema": name}
    if not restored.has_its_key:
        yield _("This site has another secret key, so organizers have to sign in again.")
