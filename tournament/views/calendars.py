"""Calendar files: the tournament's for anyone, and a player's own."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.exchange.calendars import calendar_of
from tournament.models import Link, Team, Tournament
from tournament.reading.appointments import appointments
from tournament.reading.evening import Evening
from tournament.reading.timetable import Timetable
from tournament.views.access import link_view
from tournament.views.links import site_url


@never_cache
@require_safe
def of_tournament(request: HttpRequest, slug: str) -> HttpResponse:
    return _file(request, get_object_or_404(Tournament.objects.public(), slug=slug))


@require_safe
@link_view
def for_player(request: HttpRequest, link: Link) -> HttpResponse:
    return _file(request, link.tournament, link.player.team if link.player else None)


def _file(request: HttpRequest, tournament: Tournament, team: Team | None = None) -> HttpResponse:
    evening = Evening.of(tournament)
    timetable = Timetable(tournament, evening)
    if not (timetable or (tournament.date and tournament.date < date.max)):
        raise Http404
    # A file with no event is not a valid one, so a team with no rounds gets the tournament's.
    own = appointments(team, evening, timetable) if team else []
    response = HttpResponse(
        calendar_of(timetable, site_url(request), own), content_type="text/calendar; charset=utf-8"
    )
    name = f"{tournament.slug}.ics"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
