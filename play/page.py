"""The page on which a player sits at a live table. The game itself arrives by the socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.models import Link, Match
from tournament.views.access import match_view


@match_view
def table_page(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    seat = match.seat_of(link)
    if seat is None or not match.live:
        return redirect(link.get_absolute_url())
    seating = {
        "seat": seat.number,
        "side": seat.side,
        "players": [each.player.name for each in match.seats.all()],
        "games": match.round.bracket.games,
        "socket": f"{link.get_absolute_url()}matches/{match.pk}/socket",
    }
    context = {"link": link, "match": match, "seat": seat, "seating": seating}
    return render(request, f"play/{match.tournament.game}.html", context)
