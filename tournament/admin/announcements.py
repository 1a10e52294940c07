"""The desk's line to the hall screen or, online, to the players' pages."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.admin.pages import account, show
from tournament.models import Tournament
from tournament.operations.announcements import announce
from tournament.views.refusing import refusal_on_form


class AnnouncementForm(forms.Form):
    announcement = Tournament._meta.get_field("announcement").formfield(
        label=gettext_lazy("Announcement"),
        help_text=gettext_lazy("It stays on the hall screen until you take it down."),
    )

    def __init__(self, data: QueryDict | None = None, *, tournament: Tournament) -> None:
        super().__init__(data, initial={"announcement": tournament.announcement})
        if tournament.online:
            stays = _("It stays at the top of every player’s page until you take it down.")
            self.fields["announcement"].help_text = stays


def edit(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The desk has the same form. This page shows it again if it was refused."""
    data = request.POST if request.method == "POST" else None
    form = AnnouncementForm(data, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            text = form.cleaned_data["announcement"]
            announce(tournament, text, by=account(request))
            shown = (
                _("The players see it.") if tournament.online else _("The hall screen shows it.")
            )
            messages.success(request, shown if text else _("The announcement is taken down."))
            return redirect("admin:desk", tournament.pk)
    return show(request, tournament, "announcement.html", announcement_form=form)
