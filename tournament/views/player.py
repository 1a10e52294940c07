"""The page of a link's holder, and what they can do from it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from tournament.disciplines import discipline_of
from tournament.models import Link, Match
from tournament.models.results import REASON_LENGTH
from tournament.operations import results, roles
from tournament.reading.evening import Agenda
from tournament.reading.side_events import side_link
from tournament.views.access import link_view, match_view
from tournament.views.cut_form import CutForm
from tournament.views.links import keep_as_last, let_in
from tournament.views.player_page import PlayerPages
from tournament.views.refusing import refusal_as_message, refusal_on_form


class DisputeForm(forms.Form):
    reason = forms.CharField(label=_("What is wrong?"), max_length=REASON_LENGTH, required=False)


@require_safe
@link_view
def home(request: HttpRequest, link: Link) -> HttpResponse:
    pages = PlayerPages(link.tournament)
    context = pages.context(link, Agenda.of(link, pages.evening))
    response = render(request, "player/home.html", context)
    keep_as_last(response, link)
    return response


@require_safe
@link_view
def side_event(request: HttpRequest, link: Link, other_id: int) -> HttpResponse:
    """There is no such way back, so a card from the side event opens nothing else."""
    if other := side_link(link, other_id):
        return let_in(other)
    messages.warning(request, _("The side event has changed. If you are in it, tap it again."))
    return redirect(link)


@match_view
def cut(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    if match.live or match.dealer is not None or not discipline_of(match.tournament).has_dealer:
        return redirect(link)
    form = CutForm(request.POST or None, match=match)
    if form.is_valid():
        with refusal_on_form(form):
            roles.enter_cut(match, form.ranks, by=link)
            return redirect(request.path)
    return render(request, "player/cut.html", {"link": link, "match": match, "form": form})


@require_POST
@match_view
def confirm(request: HttpRequest, link: Link, match: Match, version: int) -> HttpResponse:
    with refusal_as_message(request):
        results.confirm_result(match, version, by=link)
    return redirect(link)


@match_view
def dispute(request: HttpRequest, link: Link, match: Match, version: int) -> HttpResponse:
    form = DisputeForm(request.POST or None)
    if form.is_valid():
        with refusal_on_form(form):
            results.dispute_result(match, version, reason=form.cleaned_data["reason"], by=link)
            return redirect(link)
    result = next((result for result in match.results.all() if result.version == version), None)
    context = {"link": link, "match": match, "result": result, "form": form}
    return render(request, "player/dispute.html", context)
