import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from hauptschlag.backups import archive, making
from tournament.models import Tournament


class Command(BaseCommand):
    help = _("Save the whole site in one file, also while it runs.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar=_("FILE"), help=_("a new file, or a backup to replace"))

    def handle(self, *args: Any, **options: Any) -> None:
        file = Path(os.path.realpath(options["file"]))
        try:
            if file.exists() and not _may_be_replaced(file):
                message = _("%(file)s is there already, and is no backup; name a new file.")
                raise CommandError(message % {"file": file})
            making.make(file)
        except making.FAILURES as error:
            raise CommandError(making.explain(error, file.parent)) from error
        message = _(
            "The site is saved in %(file)s (%(size)s; tournaments: %(count)s)."
            " The file holds all its secrets, so keep it to yourself."
        )
        size = filesizeformat(file.stat().st_size).replace("\N{NO-BREAK SPACE}", " ")
        count = Tournament.objects.count()
        self.stdout.write(message % {"file": file, "size": size, "count": count})


def _may_be_replaced(file: Path) -> bool:
    return file.is_file() and (not file.stat().st_size or archive.is_one(file))
