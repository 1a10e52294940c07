"""The organizer's page for sign-up, and an entry's links shown again at the desk."""

from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament import mail
from tournament.admin.links import is_out_of_reach
from tournament.admin.pages import account, button, for_organizers, show
from tournament.exchange.team_lists.import_plan import identity
from tournament.models import SignUp, Tournament
from tournament.operations import inviting
from tournament.operations.sign_ups import MOST_SIGN_UPS, cancel_entry
from tournament.reading.vacancies import Vacancies
from tournament.refusals import Gone
from tournament.views.links import site_url
from tournament.views.local_time import LocalTimeField
from tournament.views.refusing import refusal_as_message, refusal_on_form


class ProseField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class InvitationForm(forms.Form):
    invitation = ProseField(
        label=_("Invitation"),
        help_text=_("Plain text: fee, prizes, whom to ask. Date and place are added for you."),
        max_length=Tournament._meta.get_field("invitation").max_length,
        required=False,
        widget=forms.Textarea({"rows": 7}),
    )
    sign_up_deadline = LocalTimeField(label=_("Deadline (optional)"), required=False)
    capacity = forms.IntegerField(
        label=_("Most teams (optional)"),
        help_text=_("Whoever comes later joins a waiting list."),
        min_value=2,
        max_value=MOST_SIGN_UPS,
        required=False,
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        kwargs["initial"] = forms.model_to_dict(tournament, self.base_fields)
        super().__init__(*args, **kwargs)
        zone = gettext("By the clocks of %(zone)s.") % {"zone": tournament.get_time_zone_display()}
        self.fields["sign_up_deadline"].help_text = zone
        if tournament.team_size == 1:
            self.fields["capacity"].label = _("Most players (optional)")


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = InvitationForm(request.POST or None, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form), transaction.atomic():
            inviting.set_invitation(tournament, **form.cleaned_data, by=account(request))
            if "open" in request.POST:
                inviting.open_sign_up(tournament, by=account(request))
            messages.success(request, _("The invitation is saved."))
            return redirect("admin:sign_ups", tournament.pk)
    entries = list(tournament.sign_ups.in_full())
    alike = Counter(identity(entry.names) for entry in entries)
    return show(
        request,
        tournament,
        "sign_ups.html",
        form=form,
        vacancies=Vacancies.of(tournament),
        entered=[entry for entry in entries if entry.team],
        singles=[entry for entry in entries if not entry.team and not entry.is_waiting],
        waiting=[entry for entry in entries if entry.is_waiting],
        doubles={entry for entry in entries if alike[identity(entry.names)] > 1},
        site_url=site_url(request),
        out_of_reach=is_out_of_reach(request),
        mail_url=mail.url_of("/") if mail.is_set_up() else "",
    )


def entry_page(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(tournament.sign_ups.in_full(), pk=entry_id)
    return show(request, tournament, "sign_up.html", entry=entry, site_url=site_url(request))


def close(request: HttpRequest, tournament: Tournament) -> None:
    inviting.close_sign_up(tournament, by=account(request))


def draw_partners(request: HttpRequest, tournament: Tournament) -> None:
    teams = inviting.draw_partners(tournament, by=account(request))
    messages.success(request, gettext("Pairs drawn: %(count)s.") % {"count": len(teams)})


def admit(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    inviting.admit(_entry(tournament, entry_id), by=account(request))
    return redirect("admin:sign_ups", tournament.pk)


def remove(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    with refusal_as_message(request):
        cancel_entry(_entry(tournament, entry_id), by=account(request))
    return redirect("admin:sign_ups", tournament.pk)


def _entry(tournament: Tournament, pk: int) -> SignUp:
    if entry := tournament.sign_ups.filter(pk=pk).first():
        return entry
    raise Gone


urlpatterns = [
    path("", for_organizers(page), name="sign_ups"),
    path("close/", for_organizers(button(close)), name="close_sign_up"),
    path("partners/", for_organizers(button(draw_partners)), name="draw_partners"),
    path("<int:entry_id>/", for_organizers(entry_page), name="sign_up"),
    path("<int:entry_id>/admit/", for_organizers(button(admit)), name="admit"),
    path("<int:entry_id>/remove/", for_organizers(button(remove)), name="remove_sign_up"),
]
