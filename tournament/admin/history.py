"""The log: who did what, the latest first."""

import re
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tournament.admin.pages import show
from tournament.models import HistoryEntry, Tournament
from tournament.names.alphabet import alphabetical
from tournament.typed_text import tidy

ENTRIES_A_PAGE = 100
LONGEST_SEARCH = 100


class Line(NamedTuple):
    entry: HistoryEntry

    @property
    def table(self) -> str:
        # An imported entry may lack any of these.
        details = {key: self.entry.details.get(key, "") for key in ("round", "sitting", "table")}
        if details["sitting"]:
            return _("Round %(round)s, sitting %(sitting)s, table %(table)s") % details
        return _("Round %(round)s, table %(table)s") % details if details["table"] else ""

    def __str__(self) -> str:
        entry = self.entry
        return f"{entry.author} {self.table}: {entry} {entry.details.get('reason', '')}"


def history(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entries = tournament.history.select_related("by_account", "by_link__player")
    text = tidy(request.GET.get("q", "")[:LONGEST_SEARCH])
    # The sentences are made as they are read, so the database cannot search them.
    found = [entry for entry in entries if _says(Line(entry), text)] if text else entries
    page = Paginator(found, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return show(request, tournament, "history.html", page=page, lines=map(Line, page), text=text)


def _says(line: Line, text: str) -> bool:
    """A part of a word will do, but "table 1" is not a part of "table 12"."""
    end = r"(?!\d)" if text[-1].isdigit() else ""
    return bool(re.search(re.escape(alphabetical(text)) + end, alphabetical(str(line))))
