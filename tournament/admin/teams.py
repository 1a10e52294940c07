"""The list of teams: read from a file, or typed in one by one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, show
from tournament.exchange.team_lists import MAX_BYTES, TeamList, UnreadableList, read_team_list
from tournament.models import Team, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations import teams
from tournament.operations.side_events import create_side_event
from tournament.reading.evening import Evening
from tournament.views.refusing import refusal_on_form

# Messages travel in a cookie, and nobody reads more than these anyway.
PROBLEMS_SHOWN = 10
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
        if team:
            names = {f"player{n}": player.name for n, player in enumerate(team.lineup, start=1)}
            self.initial = model_to_dict(team) | names

    @property
    def details(self) -> dict[str, Any]:
        data = {"name": ""} | self.cleaned_data
        return {"players": [data.pop(key) for key in ("player1", "player2") if key in data], **data}


class ListForm(forms.Form):
    file = forms.FileField(label=_("Excel or CSV file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste the list, one team a line"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._team_size = tournament.team_size
        if tournament.is_dice:
            self.fields["text"].label = _("Or paste the list, one player a line")

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError(_("Either choose a file or paste a list."))
        try:
            data = file.read(MAX_BYTES + 1) if file else text
            return {"listed": read_team_list(data, team_size=self._team_size)}
        except UnreadableList as error:
            raise forms.ValidationError(str(error)) from None


def team_list(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = TeamForm(request.POST or None, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            added = teams.add_team(tournament, **form.details, by=account(request))
            message = gettext("%(team)s has the number %(number)s.")
            messages.success(request, message % {"team": added, "number": added.number})
            return redirect("admin:teams", tournament.pk)
    return _list_page(request, tournament, form, ListForm(tournament=tournament))


def import_list(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return redirect("admin:teams", tournament.pk)
    form = ListForm(request.POST, request.FILES, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            listed = form.cleaned_data["listed"]
            done = teams.import_teams(tournament, listed.teams, by=account(request))
            _report(request, tournament, listed, done)
            request.session[JUST_IMPORTED] = [team.pk for team in done.added]
            return redirect("admin:teams", tournament.pk)
    return _list_page(request, tournament, TeamForm(tournament=tournament), form)


def undo_import(request: HttpRequest, tournament: Tournament) -> None:
    imported = tournament.teams.filter(pk__in=request.session.get(JUST_IMPORTED, []))
    teams.remove_teams(list(imported), by=account(request))
    messages.success(request, gettext("That list is taken out again."))


def open_side_event(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not account(request).may_organize:
        raise PermissionDenied
    event = create_side_event(tournament, by=account(request))
    message = gettext("This is the side event. Remove whoever does not want to play.")
    messages.success(request, message)
    return redirect("admin:teams", event.pk)


def _list_page(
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
        team_form=team_form,
        list_form=list_form,
    )


def _report(
    request: HttpRequest, tournament: Tournament, listed: TeamList, done: teams.Import
) -> None:
    messages.success(request, _players_added(done) if tournament.is_dice else str(done))
    for problem in listed.problems[:PROBLEMS_SHOWN]:
        messages.warning(request, problem)
    if (more := len(listed.problems) - PROBLEMS_SHOWN) > 0:
        message = ngettext(
            "%(count)s more row deserves a look.", "%(count)s more rows deserve a look.", more
        )
        messages.warning(request, message % {"count": more})


def _players_added(done: teams.Import) -> str:
    counts = {"added": len(done.added), "known": done.already_there}
    return gettext("Players added: %(added)s. There already: %(known)s.") % counts
