from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from tournament.exchange.exports import MAX_BYTES
from tournament.management.arguments import file_content
from tournament.operations.importing import import_tournament
from tournament.refusals import Refusal
from tournament.slugs import typed_slug


class Command(BaseCommand):
    help = _("Add a tournament that was exported from this or another site.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar=_("FILE"), type=Path, help=_("the exported JSON file"))
        parser.add_argument(
            "--slug", metavar=_("SLUG"), default="", help=_("a short name in place of the file's")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        data = file_content(options["file"], MAX_BYTES)
        try:
            tournament = import_tournament(data, slug=typed_slug(options["slug"]), by=None)
        except Refusal as refusal:
            hint = " " + _("Name it with --slug.") if refusal.code == "slug_taken" else ""
            raise CommandError(refusal.message + hint) from None
        message = _("“%(name)s” is imported. All links and QR codes are new: hand them out again.")
        self.stderr.write(message % {"name": tournament}, str)
        self.stdout.write(tournament.slug)
