"""Copying a tournament, as a rule last year's."""

import re
from datetime import date, timedelta

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, show
from tournament.models import Tournament
from tournament.operations.copying import copy_tournament
from tournament.time_zones import YEARS
from tournament.views.refusing import refusal_on_form

# So that it falls on the same day of the week.
A_YEAR = timedelta(weeks=52)


class CopyForm(forms.Form):
    name = forms.CharField(label=_("Name of the new tournament"), max_length=80)
    day = forms.DateField(
        label=_("Date of the new tournament"),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    with_teams = forms.BooleanField(
        label=_("Enter everyone who took part again"),
        help_text=_("They get new links, and have not paid or checked in."),
        required=False,
    )


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    by = account(request)
    if not by.may_organize:
        raise PermissionDenied
    form = CopyForm(request.POST or None, initial=_a_year_on(tournament))
    if form.is_valid():
        with refusal_on_form(form):
            copy = copy_tournament(tournament, **form.cleaned_data, by=by)
            messages.success(request, _("Copied. See whether the invitation names the old date."))
            return redirect("admin:timetable", copy.pk)
    return show(request, tournament, "copy.html", form=form)


def _a_year_on(tournament: Tournament) -> dict[str, str | date]:
    if not tournament.date or tournament.date.year not in YEARS:
        return {"name": tournament.name}
    year = tournament.date.year
    name = re.sub(rf"\b{year}\b", str(year + 1), tournament.name)
    return {"name": name, "day": tournament.date + A_YEAR}
