"""The door: check-in by search or by code, the entry fee, and walk-ins."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, button, for_desk, for_organizers, show
from tournament.cookies import keep_cookie
from tournament.models import Entrant, Link, Team, Tournament
from tournament.models.teams import NAME_LENGTH
from tournament.operations import door
from tournament.rationing.limits import TooMany, try_code_at_the_door
from tournament.reading.door import Turnout, could_be_a_code, holder_of, search
from tournament.reading.evening import Evening
from tournament.refusals import BadValue, Gone
from tournament.typed_text import tidy
from tournament.views import scanning
from tournament.views.links import let_in, site_url
from tournament.views.refusing import refusal_as_message, refusal_on_form

LONGEST_SEARCH = 200
# In the session. A desk scribe sees no private link but those that they have to hand out.
WALKED_IN = "walked_in"
FILTERS: dict[str, Callable[[Team], bool]] = {
    "": lambda team: True,
    "missing": lambda team: not team.checked_in and (team.no_show or not team.withdrawn),
    "unpaid": lambda team: team.checked_in and not team.paid,
}


class WalkInForm(forms.Form):
    player1 = forms.CharField(label=_("Player 1"), max_length=NAME_LENGTH)
    player2 = forms.CharField(label=_("Player 2"), max_length=NAME_LENGTH)

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if tournament.team_size == 1:
            del self.fields["player2"]
            self.fields["player1"].label = _("Name")
        for field in self.fields.values():
            field.widget.attrs |= {"autocomplete": "off", "autocapitalize": "words"}


def page(request: HttpRequest, tournament: Tournament, number: int | None = None) -> HttpResponse:
    """With a number, that team is on top: it has just been scanned, ticked or added."""
    form = WalkInForm(request.POST or None, tournament=tournament)
    if form.is_valid():
        with refusal_on_form(form):
            added = door.walk_in(tournament, list(form.cleaned_data.values()), by=account(request))
            request.session[WALKED_IN] = added.pk
            return redirect("admin:door", tournament.pk, added.number)
    teams = list(tournament.teams.prefetch_related("players"))
    team = next((team for team in teams if team.number == number), None)
    text = _typed(request.GET.get("q", ""))
    only = request.GET.get("only", "")
    shown = FILTERS.get(only, FILTERS[""])
    response = show(
        request,
        tournament,
        "door.html",
        evening=Evening.of(tournament),
        turnout=Turnout.of(tournament),
        text=text,
        found=[team for team in _found(request, teams, text) if shown(team)],
        only=only,
        form=form,
        **(_in_front(request, team) if team else {}),
    )
    links = reverse("public:link", args=["_"]).removesuffix("_/")
    keep_cookie(response, scanning.DOOR_COOKIE, str(tournament.pk), links, scanning.DOOR_COOKIE_AGE)
    return response


def find(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Enter in the search field. A code checks its team in, and anything else is searched for."""
    text = _typed(request.POST.get("q", ""))
    try:
        holder = _holder(request, text)
    except TooMany:  # The search's own page says so.
        holder = None
    if holder or "://" in text:
        with refusal_as_message(request):
            return _tick(request, _team_of(holder, tournament), "here")
        return redirect("admin:door", tournament.pk)
    return redirect(reverse("admin:door", args=[tournament.pk], query={"q": text}))


def tick(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    if team := tournament.teams.filter(number=number).first():
        return _tick(request, team, request.POST.get("way", ""))
    raise Gone


def open_scanned(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """For a helper who also plays, and has scanned their own card."""
    if link := tournament.links.valid().filter(pk=request.session.get(scanning.SCANNED, 0)).first():
        return let_in(link)
    raise Gone


def draw(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    round_ = door.draw_those_here(tournament, by=account(request))
    return redirect("admin:board", tournament.pk, round_.number)


def leave_out(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    door.leave_out_no_shows(tournament, by=account(request))
    return redirect("admin:desk", tournament.pk)


def _typed(text: str) -> str:
    return tidy(text[:LONGEST_SEARCH])


def _holder(request: HttpRequest, text: str) -> Link | Entrant | None:
    """A desk scribe is shown no codes, so the search must not tell them apart without end."""
    if not could_be_a_code(text):
        return holder_of(text)
    guess = try_code_at_the_door(account(request))
    if holder := holder_of(text):
        guess.give_back()
    return holder


def _found(request: HttpRequest, teams: list[Team], text: str) -> list[Team]:
    with refusal_as_message(request):
        holder = _holder(request, text) if text else None
        if isinstance(holder, Link) and holder.player:
            return [team for team in teams if team == holder.player.team]
    return search(teams, text)


def _team_of(holder: Link | Entrant | None, tournament: Tournament) -> Team:
    if isinstance(holder, Entrant) and holder.sign_up.tournament == tournament:
        message = gettext("%(name)s still waits for a place or a partner. Ask the organizer.")
        raise BadValue("no_team", message % {"name": holder.name})
    if isinstance(holder, Link) and holder.player and holder.tournament == tournament:
        return holder.player.team
    message = gettext("That is no player’s code of this tournament. Search by name instead.")
    raise BadValue("no_such_code", message)


def _tick(request: HttpRequest, team: Team, way: str) -> HttpResponse:
    with refusal_as_message(request):
        if way in ("here", "away"):
            if way == "here" and team.checked_in:
                messages.info(request, gettext("%(team)s was checked in before.") % {"team": team})
            door.check_in(team, way == "here", by=account(request))
        elif way in ("paid", "unpaid"):
            door.mark_paid(team, way == "paid", by=account(request))
    return redirect("admin:door", team.tournament_id, team.number)


def _in_front(request: HttpRequest, team: Team) -> dict[str, Any]:
    tournament = team.tournament
    links = tournament.links.valid().filter(player__team=team).order_by("player__position")
    walked_in = request.session.get(WALKED_IN) == team.pk
    is_late = team.checked_in and not team.stand_in and not team.sides.exists()
    return {
        "team": team,
        "walked_in": walked_in,
        "links": links if walked_in or tournament.is_organized_by(account(request)) else [],
        "scanned": links.filter(pk=request.session.get(scanning.SCANNED, 0)).first(),
        "missed": tournament.rounds.last() if is_late else None,
        "site_url": site_url(request),
    }


urlpatterns = [
    path("", for_desk(page), name="door"),
    path("<int:number>/", for_desk(page), name="door"),
    path("<int:number>/tick/", for_desk(button(tick)), name="door_tick"),
    path("find/", for_desk(button(find)), name="door_find"),
    path("scanned/", for_desk(button(open_scanned)), name="open_scanned"),
    path("draw/", for_organizers(button(draw)), name="draw_those_here"),
    path("leave-out/", for_organizers(button(leave_out)), name="leave_out_no_shows"),
]
