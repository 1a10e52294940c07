"""The page of a link's holder, and what they can do from it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from tournament.disciplines import discipline_of
from tournament.live_tables import live_tables
from tournament.models import Link, Match, Tournament
from tournament.models.results import REASON_LENGTH
from tournament.operations import results, roles
from tournament.reading import standings
from tournament.reading.evening import Agenda, Evening
from tournament.views.access import link_view, match_view
from tournament.views.cut_form import CutForm
from tournament.views.refusing import refusal_as_message, refusal_on_form


class DisputeForm(forms.Form):
    reason = forms.CharField(label=_("What is wrong?"), max_length=REASON_LENGTH, required=False)


@require_safe
@link_view
def home(request: HttpRequest, link: Link) -> HttpResponse:
    evening = Evening.of(link.tournament)
    agenda = Agenda.of(link, evening)
    match = agenda.now
    places = standings.places(standings.latest_bracket(link.tournament))
    place = next((p for p in places if link.player and p.team == link.player.team), None)
    context = {
        "link": link,
        "tournament": link.tournament,
        "evening": evening,
        "agenda": agenda,
        "match": match,
        "seat": match and match.seat_of(link),
        "live_path": live_tables().page_path(link, match) if match and match.live else None,
        "is_dice": link.tournament.game == Tournament.Game.DICE,
        "place": place,
        "is_out": not place or bool(place.progress and not place.progress.still_in),
    }
    return render(request, "player/home.html", context)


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
            if link.tournament.online:
                messages.success(request, _("The round stays open until an organizer decides."))
            else:
                messages.success(request, _("The organizer has been told. Please go to the desk."))
            return redirect(link)
    result = next((result for result in match.results.all() if result.version == version), None)
    context = {"link": link, "match": match, "result": result, "form": form}
    return render(request, "player/dispute.html", context)
