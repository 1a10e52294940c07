"""A tournament's format, and what it needs for the teams that there are."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournament.admin.format_forms import PresetForm, bracket_forms
from tournament.admin.pages import account, show
from tournament.models import Tournament
from tournament.operations.tournaments import change_format
from tournament.reading.evening import Evening
from tournament.reading.presets import needs
from tournament.views.refusing import refusal_as_message

# The session keeps how many teams were expected, which stands in until there are teams.
ESTIMATES = "estimates"


def edit(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    evening, way = Evening.of(tournament), request.POST.get("way")
    preset_form = PresetForm(request.POST if way == "preset" else None)
    estimate = request.session.get(ESTIMATES, {}).get(str(tournament.pk), 0)
    teams = evening.team_count if evening.team_count > 1 else estimate
    preset_form.offer_presets(tournament.game, teams)
    preset_form.fields["preset"].required = True
    stages = bracket_forms(request.POST if way == "stages" else None, evening)
    brackets = None
    if preset_form.is_valid():
        brackets = preset_form.brackets
    elif all(form.is_valid() for form in stages):
        brackets = [bracket for form in stages if (bracket := form.bracket())]
    if brackets:
        with refusal_as_message(request):
            expected = preset_form.teams if way == "preset" else 0
            change_format(tournament, brackets, expected_teams=expected, by=account(request))
            keep_estimate(request, tournament, preset_form.teams)
            messages.success(request, _("The format is saved."))
            return redirect("admin:format", tournament.pk)
    return show(
        request,
        tournament,
        "format.html",
        evening=evening,
        preset_form=preset_form,
        stages=stages,
        needs=needs(evening.brackets, preset_form.teams, tournament.game),
    )


def keep_estimate(request: HttpRequest, tournament: Tournament, teams: int) -> None:
    request.session[ESTIMATES] = request.session.get(ESTIMATES, {}) | {str(tournament.pk): teams}


def presets(request: HttpRequest) -> HttpResponse:
    """The choice of presets alone, for the number of teams that is being typed."""
    return HttpResponse(str(PresetForm(request.GET).offer_presets(chosen_game(request))["preset"]))


def chosen_game(request: HttpRequest) -> str:
    """For a tournament that does not exist yet."""
    game = request.GET.get("game", "")
    return game if game in Tournament.Game.values else Tournament.Game.WATTEN
