"""The pages of a live table, for its players and for watchers. The game arrives by the socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.room import WayBack, room_of
from tournament.live_tables import live_tables
from tournament.models import Link, Match, Tournament
from tournament.reading.starts import Start
from tournament.reading.timetable import Timetable
from tournament.views.access import match_view


@match_view
def table_page(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    home, seat = link.get_absolute_url(), match.seat_of(link)
    if seat is None or not match.live:
        return redirect(home)
    return room_of(
        match,
        back=WayBack(home, _("Back to your page")),
        rules_path=reverse("player:rules", args=[link.pk]),
        socket=f"{home}matches/{match.pk}/socket",
        seat=seat.number,
        replay_path=live_tables().replay_path(match, link),
        start=Start.of(match, Timetable(match.tournament)) if match.tournament.online else None,
        has_begun=live_tables().has_begun([match.pk]),
    ).render(request)


@never_cache
@require_safe
def watch_page(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
    tournament = get_object_or_404(Tournament.objects.public(), slug=slug)
    matches = Match.objects.published().filter(round__tournament=tournament)
    match = get_object_or_404(matches.in_full(), pk=match_id)
    round_path = reverse("public:round", args=[slug, match.round.number])
    if not match.live:
        return redirect(round_path)
    return room_of(
        match,
        back=WayBack(round_path, _("Back to the round")),
        rules_path=reverse("public:rules", args=[slug]),
        socket=f"/ws/watch/{match.pk}",
        replay_path=live_tables().replay_path(match),
    ).render(request)
