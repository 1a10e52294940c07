"""The test with a phone, and what to do when it fails."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from tournament.admin.pages import account, button, for_desk, for_organizers, show
from tournament.models import Tournament
from tournament.operations.addresses import forget_other_codes
from tournament.reading.reach import Reach
from tournament.views import phone_test
from tournament.views.links import site_url


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    reach = Reach.of(tournament, site_url(request))
    test_path = phone_test.path_for(tournament)
    return show(request, tournament, "phone_test.html", reach=reach, test_path=test_path)


def forget_codes(request: HttpRequest, tournament: Tournament) -> None:
    forget_other_codes(tournament, site_url(request), by=account(request))


urlpatterns = [
    path("", for_desk(page), name="phone_test"),
    path("forget-codes/", for_organizers(button(forget_codes)), name="forget_codes"),
]
