"""The timetable's page: propose it, shift it, or edit it round by round."""

from datetime import datetime, time

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournament.admin.pages import account, show
from tournament.admin.timetable_forms import ProposalForm, ShiftForm, SlotForm
from tournament.models import Tournament
from tournament.operations import timetables
from tournament.reading.evening import Evening
from tournament.reading.timetable import Timetable
from tournament.views.refusing import refusal_as_message, refusal_on_form

USUAL_START = time(19)


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    evening, by = Evening.of(tournament), account(request)
    timetable = Timetable(tournament, evening)
    sent = {request.POST.get("way"): request.POST}
    proposal = ProposalForm(sent.get("propose"), initial={"first_start": _first_start(timetable)})
    if tournament.online:
        proposal.explain_online()
    due = min(evening.playing, default=len(evening.published) + 1)
    shift = ShiftForm(sent.get("shift"), timetable=timetable, initial={"from_round": due})
    slots = [
        SlotForm(sent.get("edit"), timetable=timetable, number=number)
        for number in timetable.round_numbers
    ]
    if proposal.is_valid():
        with refusal_on_form(proposal):
            timetables.propose_timetable(tournament, **proposal.cleaned_data, by=by)
            return _saved(request)
    if shift.is_valid():
        with refusal_on_form(shift):
            timetables.shift_timetable(tournament, **shift.cleaned_data, by=by)
            return _saved(request)
    if "edit" in sent and all(form.is_valid() for form in slots):
        with refusal_as_message(request):
            timetables.edit_timetable(tournament, [form.instance for form in slots], by=by)
            return _saved(request)
    may_grow = not evening.rounds and any(bracket.has_schedule for bracket in evening.brackets)
    forms = {"proposal": proposal, "shift": shift, "slots": slots}
    return show(
        request, tournament, "timetable.html", timetable=timetable, may_grow=may_grow, **forms
    )


def remove(request: HttpRequest, tournament: Tournament) -> None:
    timetables.remove_timetable(tournament, by=account(request))


def _first_start(timetable: Timetable) -> datetime | None:
    day = timetable.tournament.date
    return timetable.start_of(1) or (datetime.combine(day, USUAL_START) if day else None)


def _saved(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("The timetable is saved."))
    return redirect(request.path)
