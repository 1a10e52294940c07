"""Teams: who comes, who changes, and who goes home."""

from typing import Annotated, Self

from django.db import transaction
from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from tournament.api.access import bracket_named, caller, organized, staffed, team_at
from tournament.api.values import Answer, Body, Integer, Number, Text
from tournament.models import Team
from tournament.operations import absences, rulings, teams
from tournament.operations.steps import lock

router = Router(tags=["teams"])

TEAMS = "/tournaments/{slug:slug}/teams"
TEAM = TEAMS + "/{int:number}"

Players = Annotated[list[Text], Field(max_length=100, fail_fast=True, examples=[["Sepp", "Resi"]])]


class TeamDetails(Body):
    players: Players = Field(default_factory=list)
    name: Text = ""
    club: Text = ""
    fixed_table: Number | None = None


class NewTeam(TeamDetails):
    players: Players
    stand_in: bool = False
    """It plays in place of a bye, outside the ranking."""


class SitOut(Body):
    sits_out: bool


class Substitute(Body):
    position: Number
    """Whose seat is taken: an index into the team's `players`."""
    name: Text


class NewAdjustment(Body):
    points: Integer
    """Below zero for a penalty."""
    reason: Text
    bracket: Number | None = None
    """Left out: the team's latest."""


class TeamOut(Answer):
    number: int
    name: str
    players: list[str]
    club: str
    fixed_table: int | None
    stand_in: bool
    withdrawn: bool
    sits_out: int | None
    """The number of a round for which it is not drawn."""

    @classmethod
    def of(cls, team: Team) -> Self:
        return cls.model_validate(vars(team) | {"players": [p.name for p in team.lineup]})


@router.get(TEAMS, response=list[TeamOut])
def list_teams(request: HttpRequest, slug: str) -> list[TeamOut]:
    return [TeamOut.of(team) for team in staffed(request, slug).teams.prefetch_related("players")]


@router.post(TEAMS, response=TeamOut)
def add_team(request: HttpRequest, slug: str, body: NewTeam) -> TeamOut:
    """A team that comes late joins the next draw."""
    return _now(teams.add_team(organized(request, slug), **body.model_dump(), by=caller(request)))


@router.get(TEAM, response=TeamOut)
def read_team(request: HttpRequest, slug: str, number: int) -> TeamOut:
    return TeamOut.of(team_at(staffed(request, slug), number))


@router.patch(TEAM, response=TeamOut)
def change_team(request: HttpRequest, slug: str, number: int, body: TeamDetails) -> TeamOut:
    """Whatever is left out stays as it is. Every player keeps their link."""
    team = team_at(organized(request, slug), number)
    with transaction.atomic():
        before = TeamOut.of(lock(team)).model_dump(include=set(TeamDetails.model_fields))
        teams.change_team(team, **before | body.model_dump(exclude_unset=True), by=caller(request))
    return _now(team)


@router.delete(TEAM, response={204: None})
def remove_team(request: HttpRequest, slug: str, number: int) -> Status[None]:
    """Only while it is in no draw."""
    teams.remove_team(team_at(organized(request, slug), number), by=caller(request))
    return Status(204, None)


@router.post(TEAM + "/withdraw", response=TeamOut)
def withdraw_team(request: HttpRequest, slug: str, number: int) -> TeamOut:
    """It keeps its results and is drawn no more. Its open matches are walkovers."""
    team = team_at(organized(request, slug), number)
    absences.withdraw_team(team, by=caller(request))
    return _now(team)


@router.post(TEAM + "/reinstate", response=TeamOut)
def reinstate_team(request: HttpRequest, slug: str, number: int) -> TeamOut:
    """Undoes a withdrawal, and its walkovers in rounds that are not over."""
    team = team_at(organized(request, slug), number)
    absences.reinstate_team(team, by=caller(request))
    return _now(team)


@router.put(TEAM + "/sit-out", response=TeamOut)
def sit_out(request: HttpRequest, slug: str, number: int, body: SitOut) -> TeamOut:
    """Leaves the team out of the next round that is drawn, or no longer."""
    team = team_at(organized(request, slug), number)
    absences.sit_out(team, body.sits_out, by=caller(request))
    return _now(team)


@router.post(TEAM + "/substitute", response=TeamOut)
def substitute(request: HttpRequest, slug: str, number: int, body: Substitute) -> TeamOut:
    """Someone else takes a seat in every match still to be played, with a new link."""
    team = team_at(organized(request, slug), number)
    absences.substitute(team, body.position, body.name, by=caller(request))
    return _now(team)


@router.post(TEAM + "/adjustments", response=TeamOut)
def adjust_points(request: HttpRequest, slug: str, number: int, body: NewAdjustment) -> TeamOut:
    """A bonus or a penalty. Its opposite undoes it."""
    tournament = organized(request, slug)
    team = team_at(tournament, number)
    bracket = None if body.bracket is None else bracket_named(tournament, body.bracket)
    rulings.adjust_points(team, body.points, body.reason, bracket=bracket, by=caller(request))
    return _now(team)


def _now(team: Team) -> TeamOut:
    return TeamOut.of(Team.objects.get(pk=team.pk))
