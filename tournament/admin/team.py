"""One team: its names and links, and what happens to it during the evening."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, show
from tournament.admin.teams import TeamForm
from tournament.models import Player, Team, Tournament
from tournament.models.results import REASON_LENGTH
from tournament.models.teams import NAME_LENGTH
from tournament.names.veil import Veil
from tournament.operations import absences, rulings, teams
from tournament.reading.evening import Evening
from tournament.views.links import site_url
from tournament.views.refusing import refusal_on_form


class SubstituteForm(forms.Form):
    prefix = "substitute"

    position = forms.TypedChoiceField(label=_("Who leaves?"), coerce=int)
    name = forms.CharField(label=_("Who takes the seat?"), max_length=NAME_LENGTH)

    def __init__(self, *args: Any, team: Team, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        lineup = [(player.position, player.name) for player in team.lineup]
        self.fields["position"].choices = lineup  # type: ignore[attr-defined]


class AdjustmentForm(forms.Form):
    prefix = "adjustment"

    sign = forms.TypedChoiceField(
        label=_("Kind"), coerce=int, choices=[(-1, _("Penalty")), (1, _("Bonus"))]
    )
    points = forms.IntegerField(label=_("Points"), min_value=1, max_value=rulings.MOST_POINTS)
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH)

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if tournament.is_dice:
            self.fields["points"].help_text = _("Each counts as one round won.")


def page(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    team, by, way = _team(tournament, number), account(request), request.POST.get("way")

    def posted(name: str) -> Any:
        return request.POST if way == name else None

    form = TeamForm(posted("names"), tournament=tournament, team=team)
    substitute_form = SubstituteForm(posted("substitute"), team=team)
    adjustment_form = AdjustmentForm(posted("adjustment"), tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            teams.change_team(team, **form.details, by=by)
            messages.success(request, _("Number %(number)s is saved.") % {"number": number})
            return redirect("admin:teams", tournament.pk)
    if substitute_form.is_valid():
        with refusal_on_form(substitute_form):
            absences.substitute(team, **substitute_form.cleaned_data, by=by)
            return _done(request, team)
    if adjustment_form.is_valid():
        with refusal_on_form(adjustment_form):
            data = adjustment_form.cleaned_data
            rulings.adjust_points(team, data["sign"] * data["points"], data["reason"], by=by)
            return _done(request, team)
    return show(
        request,
        tournament,
        "team.html",
        team=team,
        in_public=None if tournament.full_names else _in_public(team),
        evening=Evening.of(tournament),
        form=form,
        substitute_form=substitute_form,
        adjustment_form=adjustment_form,
        links=tournament.links.valid().filter(player__team=team).order_by("player__position"),
        site_url=site_url(request),
    )


def set_attendance(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    team, by, began = _team(tournament, number), account(request), timezone.now()
    match request.POST.get("way"):
        case "withdraw":
            absences.withdraw_team(team, by=by)
        case "reinstate":
            absences.reinstate_team(team, by=by)
        case "sit_out" | "play" as way:
            absences.sit_out(team, way == "sit_out", by=by)
    for entry in reversed(tournament.history.filter(created_at__gte=began)[:3]):
        messages.success(request, str(entry))
    return redirect("admin:team", tournament.pk, number)


def remove(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    teams.remove_team(_team(tournament, number), by=account(request))
    return redirect("admin:teams", tournament.pk)


def _team(tournament: Tournament, number: int) -> Team:
    return get_object_or_404(tournament.teams.prefetch_related("players"), number=number)


def _in_public(team: Team) -> str:
    veil = Veil()
    players = Player.objects.filter(team__tournament=team.tournament_id)
    short = {pk: veil.cover(name) for pk, name in players.values_list("pk", "name")}
    lineup = [short[player.pk] for player in team.lineup]
    everyone = [short[player.pk] for player in team.players.all()]
    name = veil.team_name(team.name, lineup, everyone, team.number)
    names = " & ".join(lineup)
    return name if name.startswith(names) else f"{name} ({names})"


def _done(request: HttpRequest, team: Team) -> HttpResponse:
    messages.success(request, str(team.tournament.history.first()))
    return redirect("admin:team", team.tournament_id, team.number)
