"""The standings as the desk sees them, and play-offs."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _

from tournament.admin.pages import account, for_desk, for_organizers, show
from tournament.models import Adjustment, Team, Tournament
from tournament.operations.rulings import record_play_off
from tournament.reading import play_offs, standings
from tournament.reading.evening import Evening
from tournament.reading.overview import Overview
from tournament.reading.qualifying import outdated_seedings
from tournament.reading.stages import Stage
from tournament.views.refusing import refusal_on_form
from tournament.views.result_files import result_file


class PlayOffForm(forms.Form):
    def __init__(self, data: Any, teams: Sequence[Team], *, correcting: bool) -> None:
        super().__init__(data)
        choices = [("", "–"), *((team.number, str(team)) for team in teams)]
        for place, team in enumerate(teams, 1):
            self.fields[f"place_{place}"] = forms.TypedChoiceField(
                label=_("Place %(place)s in the play-off") % {"place": place},
                choices=choices,
                coerce=int,
                initial=team.number if correcting else None,
            )

    def clean(self) -> None:
        if len(set(self.order)) < len(self.order):
            raise forms.ValidationError(_("Someone is named twice. Give each one place."))

    @property
    def order(self) -> list[int]:
        return list(self.cleaned_data.values())


def full_standings(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    wanted, drafts = request.GET.get("stage", ""), tournament.is_organized_by(account(request))
    overview = Overview.for_desk(Evening.of(tournament), wanted, drafts=drafts)
    stages = [overview.stage] if overview.stage else overview.stages
    ties = [(stage, tie) for stage in stages for tie in play_offs.open_ties(overview, stage)]
    return show(
        request,
        tournament,
        "standings.html",
        evening=overview.evening,
        overview=overview,
        outdated=outdated_seedings(tournament),
        pressing_ties=[(stage, tie) for stage, tie in ties if tie.stake],
        other_ties=[(stage, tie) for stage, tie in ties if not tie.stake],
        played_off=[(stage, teams) for stage in stages for teams in play_offs.recorded(stage)],
        adjustments=Adjustment.objects.filter(bracket__in=[stage.bracket for stage in stages])
        .select_related("team")
        .prefetch_related("team__players"),
    )


def play_off(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    """The address names the teams, so that an order never lands on a tie that has changed."""
    stage = Stage(Evening.of(tournament), get_object_or_404(tournament.brackets, number=number))
    back = redirect(reverse("admin:standings", args=[tournament.pk], query={"stage": number}))
    recorded = play_offs.recorded(stage)
    tied = [[place.team for place in tie] for tie in standings.playable_ties(stage.places)]
    named = set(request.GET.get("teams", "").split(","))
    teams = next((ts for ts in recorded + tied if {str(t.number) for t in ts} == named), None)
    if teams is None:
        messages.error(request, _("They no longer share a rank. Have another look."))
        return back

    data = request.POST if request.method == "POST" else None
    form = PlayOffForm(data, teams, correcting=teams in recorded)
    if form.is_valid():
        with refusal_on_form(form):
            record_play_off(stage.bracket, form.order, by=account(request))
            messages.success(request, _("The play-off is recorded."))
            return back
    return show(request, tournament, "play_off.html", form=form, back=back.url)


def download(request: HttpRequest, tournament: Tournament, name: str) -> HttpResponse:
    """Also while the standings are hidden."""
    return result_file(Overview.for_desk(Evening.of(tournament)), name)


urlpatterns = [
    path("files/<str:name>", for_organizers(download), name="result_file"),
    path("", for_desk(full_standings), name="standings"),
    path("<int:number>/play-off/", for_organizers(play_off), name="play_off"),
]
