"""What a command's arguments name."""

from pathlib import Path

from django.core.management import CommandError
from django.utils.translation import gettext as _

from tournament.file_errors import reason_for
from tournament.models import Tournament


def tournament_named(slug: str) -> Tournament:
    if slug.isprintable() and (tournament := Tournament.objects.filter(slug=slug).first()):
        return tournament
    known = ", ".join(Tournament.objects.values_list("slug", flat=True)) or "–"
    message = _("There is no tournament “%(slug)s”. This site has: %(known)s")
    raise CommandError(message % {"slug": slug, "known": known})


def file_content(path: Path, limit: int) -> bytes:
    """Of a longer file, just enough for its reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        message = _("The file “%(path)s” cannot be read (%(reason)s).")
        raise CommandError(message % {"path": path, "reason": reason_for(error)}) from None
