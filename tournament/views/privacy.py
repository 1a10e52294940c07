"""The imprint, the privacy notice, and a player's own data."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.models import Link, PrivacySettings
from tournament.privacy.dossier import dossier
from tournament.privacy.notice import starting_text
from tournament.privacy.traces import Trace
from tournament.views.access import link_view


@require_safe
def imprint(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/imprint.html", {"text": PrivacySettings.current().imprint})


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    text = PrivacySettings.current().notice or starting_text()
    return render(request, "privacy/notice.html", {"text": text})


@require_safe
@link_view
def own_data(request: HttpRequest, link: Link) -> HttpResponse:
    if link.player is None:
        raise Http404
    return dossier_file([link.player], for_organizer=False)


def dossier_file(traces: Sequence[Trace], *, for_organizer: bool) -> HttpResponse:
    # Without the byte order mark, some phones show a saved text's umlauts wrong.
    text = dossier(traces, for_organizer=for_organizer).encode("utf-8-sig")
    response = HttpResponse(text, content_type="text/plain; charset=utf-8")
    name = _("personal-data") + ".txt"
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response
