"""The page that offers every sheet, and the PDFs. They hold drafts and private links."""

from contextlib import suppress
from math import ceil

from csp.decorators import csp_exempt
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tournament.admin.links import is_out_of_reach
from tournament.admin.pages import account, for_organizers, show
from tournament.disciplines import discipline_of
from tournament.models import Address, Tournament
from tournament.operations.addresses import note_codes
from tournament.operations.links import prepare_tables
from tournament.prints.catalogue import catalogue, print_sheet
from tournament.prints.job import Job
from tournament.refusals import WrongMoment
from tournament.views.links import site_url
from tournament.views.refusing import refusal_on_form
from tournament.workers import errands

MOST_TABLES = 512
SHEETS_WITH_CODES = (Address.Use.INVITATION, Address.Use.CARDS, Address.Use.TABLE_NUMBERS)


class TablesForm(forms.Form):
    tables = forms.IntegerField(
        label=gettext_lazy("Number of tables"), min_value=1, max_value=MOST_TABLES
    )


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    job = Job(tournament, site_url(request))
    data = request.POST if request.method == "POST" else None
    form = TablesForm(data, initial={"tables": _tables_needed(job)})
    if form.is_valid():
        with refusal_on_form(form):
            prepare_tables(tournament, form.cleaned_data["tables"], by=account(request))
            messages.success(request, _("The table numbers are ready to print."))
            return redirect("admin:prints", tournament.pk)
    return show(
        request,
        tournament,
        "prints.html",
        catalogue=catalogue(job).items(),
        form=form,
        tables_ready=tournament.links.valid().filter(player=None).count(),
        site_url=job.site_url,
        out_of_reach=is_out_of_reach(request),
    )


@require_safe
def pdf(request: HttpRequest, tournament: Tournament, name: str) -> HttpResponse:
    site, sheet = site_url(request), None
    with suppress(WrongMoment):
        sheet = errands.read(print_sheet, Job(tournament, site), name)
    if sheet is None:
        messages.error(request, _("That sheet cannot be printed just now. These can."))
        return redirect("admin:prints", tournament.pk)
    if name in SHEETS_WITH_CODES:
        note_codes(tournament, Address.Use(name), site, by=account(request))
    disposition = content_disposition_header(False, f"{tournament.slug}-{name}.pdf") or "inline"
    response = HttpResponse(sheet, "application/pdf", headers={"Content-Disposition": disposition})
    # Some browsers show a PDF as an embedded object, which the policy for pages forbids. Only this
    # answer is exempt, and not the view's refusals.
    csp_exempt()(lambda _request: response)(request)
    return response


def _tables_needed(job: Job) -> int | None:
    tournament = job.tournament
    teams = max(job.evening.team_count, tournament.capacity or 0)
    return tournament.table_count or ceil(teams / discipline_of(tournament).table_size) or None


urlpatterns = [
    path("", for_organizers(page), name="prints"),
    path("<slug:name>.pdf", for_organizers(pdf), name="print"),
]
