"""The list of teams, and adding one to it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.admin.list_forms import ListForm
from tournament.admin.pages import account, show
from tournament.models import Team, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations import teams
from tournament.operations.side_events import create_side_event
from tournament.operations.steps import lock
from tournament.reading.evening import Evening
from tournament.reading.presets import TIMETABLE_WIN
from tournament.reading.side_events import side_events_of
from tournament.views.refusing import refusal_on_form

# The session keeps the teams of the latest list, in case it was the wrong file.
JUST_IMPORTED = "just_imported"


class TeamForm(forms.Form):
    player1 = forms.CharField(label=_("Player 1"), max_length=NAME_LENGTH)
    player2 = forms.CharField(label=_("Player 2"), max_length=NAME_LENGTH)
    name = forms.CharField(label=_("Team name (optional)"), max_length=NAME_LENGTH, required=False)
    club = forms.CharField(
        label=_("Club (optional)"),
        help_text=_("The draw keeps teams of one club apart where it can."),
        max_length=NAME_LENGTH,
        required=False,
    )
    fixed_table = forms.IntegerField(
        label=_("Fixed table (optional)"),
        help_text=_("The draw keeps the team there, for a wheelchair, say."),
        min_value=1,
        max_value=teams.HIGHEST_TABLE,
        required=False,
    )
    stand_in = forms.BooleanField(
        label=_("Stand-in pair: plays in place of a bye, outside the ranking"), required=False
    )

    def __init__(
        self, *args: Any, tournament: Tournament, team: Team | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        if tournament.team_size == 1:
            del self.fields["player2"]
        if team or tournament.is_dice:
            del self.fields["stand_in"]
        if tournament.is_dice and not (team and team.name):
            del self.fields["name"]
        if tournament.is_dice:
            self.fields["player1"].label = _("Name")
            self.fields["club"].help_text = _("The draw keeps club mates apart where it can.")
            self.fields["fixed_table"].help_text = _("For a wheelchair, say.")
        if tournament.online and not (team and team.fixed_table):
            del self.fields["fixed_table"]
        if team:
            names = {f"player{n}": player.name for n, player in enumerate(team.lineup, start=1)}
            self.initial = model_to_dict(team) | names

    @property
    def details(self) -> dict[str, Any]:
        data = {"name": ""} | self.cleaned_data
        return {"players": [data.pop(key) for key in ("player1", "player2") if key in data], **data}


def team_list(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = TeamForm(request.POST or None, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            added = teams.add_team(tournament, **form.details, by=account(request))
            message = gettext("%(team)s has the number %(number)s.")
            messages.success(request, message % {"team": added, "number": added.number})
            return redirect("admin:teams", tournament.pk)
    return list_page(request, tournament, form, ListForm(tournament=tournament))


def open_side_event(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not account(request).may_organize:
        raise PermissionDenied
    with transaction.atomic():
        # Under the lock, so that a double click makes one.
        if events := side_events_of(lock(tournament, even_if_closed=True)):
            own = events.organized_by(account(request)).first()
            return redirect("admin:teams", (own or tournament).pk)
        fitting = Tournament(rules={"win": TIMETABLE_WIN}, online=tournament.online)
        event = create_side_event(tournament, fitting, by=account(request))
    message = gettext("This is the side event. Remove whoever does not want to play.")
    messages.success(request, message)
    return redirect("admin:teams", event.pk)


def list_page(
    request: HttpRequest, tournament: Tournament, team_form: TeamForm, list_form: ListForm
) -> HttpResponse:
    return show(
        request,
        tournament,
        "teams.html",
        teams=tournament.teams.prefetch_related("players"),
        evening=Evening.of(tournament),
        imported=tournament.teams.filter(
            pk__in=request.session.get(JUST_IMPORTED, []), sides=None
        ).count(),
        has_side_event=side_events_of(tournament).exists(),
        own_side_events=side_events_of(tournament).organized_by(account(request)),
        team_form=team_form,
        list_form=list_form,
    )
