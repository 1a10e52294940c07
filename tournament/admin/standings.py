"""The standings, as the desk sees them."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from tournament.admin.pages import for_desk, show
from tournament.models import Tournament
from tournament.reading import standings


def full_standings(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    places = standings.places(standings.latest_bracket(tournament))
    return show(request, tournament, "standings.html", places=places)


urlpatterns = [path("", for_desk(full_standings), name="standings")]
