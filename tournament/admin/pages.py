"""What all of a tournament's admin pages share: who gets in, and the frame around them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from tournament.models import Account, Match, Tournament
from tournament.models.matches import MatchQuerySet
from tournament.refusals import Gone
from tournament.views.access import View
from tournament.views.refusing import refusal_as_message

Page = Callable[Concatenate[HttpRequest, Tournament, ...], HttpResponse]
Button = Callable[Concatenate[HttpRequest, Tournament, ...], HttpResponse | None]


def account(request: HttpRequest) -> Account:
    """The admin lets nobody in without one."""
    return cast(Account, request.user)


def for_owner(page: View) -> View:
    @wraps(page)
    def view(request: HttpRequest, /, **kwargs: Any) -> HttpResponse:
        if not account(request).is_superuser:
            raise PermissionDenied
        return page(request, **kwargs)

    return admin.site.admin_view(view)


def for_desk(page: Page) -> View:
    """For the tournament's organizers and desk scribes."""

    @wraps(page)
    def view(request: HttpRequest, /, tournament_id: int, **kwargs: Any) -> HttpResponse:
        tournaments = Tournament.objects.staffed_by(account(request))
        return page(request, get_object_or_404(tournaments, pk=tournament_id), **kwargs)

    return admin.site.admin_view(view)


def for_organizers(page: Page) -> View:
    @wraps(page)
    def view(request: HttpRequest, tournament: Tournament, /, **kwargs: Any) -> HttpResponse:
        if not tournament.is_organized_by(account(request)):
            raise PermissionDenied
        return page(request, tournament, **kwargs)

    return for_desk(view)


def button(press: Button) -> Page:
    """A view with no page of its own. Unless it says otherwise, it leads back where it was."""

    @wraps(press)
    def view(request: HttpRequest, tournament: Tournament, /, **kwargs: Any) -> HttpResponse:
        with refusal_as_message(request):
            if response := press(request, tournament, **kwargs):
                return response
        back = request.headers.get("Referer", "")
        if url_has_allowed_host_and_scheme(back, request.get_host()):
            return redirect(back)
        return redirect("admin:desk", tournament.pk)

    return require_POST(view)


def without_history(stock: list[URLPattern]) -> list[URLPattern]:
    """The stock admin's list of changes would stand beside the log, and know far less."""
    return [route for route in stock if not (route.name or "").endswith("_history")]


def matches_of(tournament: Tournament) -> MatchQuerySet:
    return Match.objects.filter(round__tournament=tournament).in_full()


def match_of(tournament: Tournament, pk: int) -> Match:
    """For a button, whose match may have been drawn anew since the page was shown."""
    if match := matches_of(tournament).filter(pk=pk).first():
        return match
    raise Gone


def show(
    request: HttpRequest, tournament: Tournament, template: str, **context: Any
) -> TemplateResponse:
    return TemplateResponse(request, f"organizer/{template}", frame(request, tournament) | context)


def frame(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    return {
        "has_permission": True,
        "tournament": tournament,
        "is_organizer": tournament.is_organized_by(account(request)),
    }
