"""The log: who did what, the latest first."""

import re

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from tournament.admin.pages import show
from tournament.models import HistoryEntry, Tournament
from tournament.names.alphabet import alphabetical
from tournament.typed_text import tidy

ENTRIES_A_PAGE = 100
LONGEST_SEARCH = 100


def history(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entries = tournament.history.select_related("by_account", "by_link__player")
    text = tidy(request.GET.get("q", "")[:LONGEST_SEARCH])
    # The sentences are made as they are read, so the database cannot search them.
    found = [entry for entry in entries if _says(entry, text)] if text else entries
    page = Paginator(found, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return show(request, tournament, "history.html", page=page, text=text)


def _says(entry: HistoryEntry, text: str) -> bool:
    """A part of a word will do, but "table 1" is not a part of "table 12"."""
    end = r"(?!\d)" if text[-1].isdigit() else ""
    line = f"{entry.author} {entry.where}: {entry} {entry.details.get('reason', '')}"
    return bool(re.search(re.escape(alphabetical(text)) + end, alphabetical(line)))
