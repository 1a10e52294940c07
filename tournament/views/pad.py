from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path

from tournament.models import Link, Match
from tournament.views.access import match_view


@match_view
def pad(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    return redirect(link)


urlpatterns = [path("", pad, name="pad")]
