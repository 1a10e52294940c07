import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from tournament.exchange.exports import write_export
from tournament.file_errors import reason_for
from tournament.management.arguments import tournament_named
from tournament.refusals import Refusal


class Command(BaseCommand):
    help = _("Write one tournament to a file that another site can import.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar=_("SLUG"), help=_("the tournament's short name"))
        parser.add_argument("file", metavar=_("FILE"), type=Path, help=_("the JSON file to write"))

    def handle(self, *args: Any, **options: Any) -> None:
        tournament, path = tournament_named(options["slug"]), options["file"]
        try:
            _write(path, write_export(tournament))
        except Refusal as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            message = _("The file “%(path)s” cannot be written (%(reason)s). Choose another place.")
            raise CommandError(message % {"path": path, "reason": reason_for(error)}) from None
        message = _("“%(name)s” is exported to %(path)s.")
        self.stderr.write(message % {"name": tournament, "path": path}, str)


def _write(path: Path, content: bytes) -> None:
    """An earlier file of that name stays whole until the new one is."""
    if path.exists() and not path.is_file():  # Such as a pipe, which must not be replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent, prefix=".export-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)  # It holds mail addresses.
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
