"""A player of an online match proposes another start, or answers a proposal."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from tournament.models import Link, Match
from tournament.operations.online import agreeing
from tournament.reading.starts import Start
from tournament.reading.timetable import Timetable
from tournament.views.access import match_view
from tournament.views.local_time import LocalTimeField
from tournament.views.refusing import refusal_on_form


class StartForm(forms.Form):
    start = LocalTimeField(label=_("We would rather start"))


@require_http_methods(["GET", "HEAD", "POST"])
@match_view
def propose(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    start = Start.of(match, Timetable(match.tournament))
    if start is None:
        return redirect(link)
    form = StartForm(request.POST or None, initial={"start": start.proposal or start.at})
    if form.is_valid():
        answer = agreeing.drop_proposal if "drop" in request.POST else agreeing.support_start
        with refusal_on_form(form):
            answer(match, form.cleaned_data["start"], by=link)
            return redirect(link)
    context = {"link": link, "match": match, "start": start, "form": form}
    return render(request, "online/propose.html", context)
