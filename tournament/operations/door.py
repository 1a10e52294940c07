"""At the door: who has come, who has paid, and a first round without the others."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.exchange.team_lists.import_plan import identity
from tournament.models import Action, Actor, Round, Team, Tournament
from tournament.operations.absences import reinstate_team
from tournament.operations.rounds import draw_round
from tournament.operations.steps import lock, log
from tournament.operations.teams import add_team, require_open_field
from tournament.refusals import BadValue, WrongMoment


@transaction.atomic
def check_in(team: Team, is_here: bool = True, *, by: Actor) -> None:
    """A team that was left out for not being there joins as a late team does."""
    team = lock(team)
    if team.checked_in == is_here:
        return
    if is_here and team.no_show:
        require_open_field(team.tournament)
    elif is_here and team.withdrawn:
        message = _("%(team)s has withdrawn. An organizer can take that back.")
        raise WrongMoment("withdrawn", message % {"team": team})
    team.checked_in = is_here
    team.save()
    log(team, Action.CHECKED_IN if is_here else Action.CHECKED_OUT, by)
    if is_here and team.no_show:
        reinstate_team(team, by=by)


@transaction.atomic
def mark_paid(team: Team, has_paid: bool = True, *, by: Actor) -> None:
    team = lock(team, even_if_closed=True)
    if team.paid != has_paid:
        team.paid = has_paid
        team.save()
        log(team, Action.PAID if has_paid else Action.UNPAID, by)


@transaction.atomic
def walk_in(tournament: Tournament, players: Sequence[str], *, by: Actor) -> Team:
    """Add a team that stands at the door, unless it has only forgotten that it signed up."""
    tournament = lock(tournament)
    for team in tournament.teams.prefetch_related("players"):
        if identity(player.name for player in team.lineup) == identity(players):
            message = _(
                "%(names)s: on the list already, as no. %(number)s. For someone else of that"
                " name, add something to it, such as the village."
            )
            facts = {"names": team.player_names, "number": team.number}
            raise BadValue("already_listed", message % facts)
    team = add_team(tournament, players, by=by)
    check_in(team, by=by)
    return team


@transaction.atomic
def leave_out_no_shows(tournament: Tournament, *, by: Actor) -> None:
    """Withdraw whoever has not checked in, until they do. They are in no draw and no ranking."""
    tournament = lock(tournament)
    if tournament.rounds.exists():
        raise WrongMoment("already_drawn", _("The first round has been drawn already."))
    field = tournament.teams.filter(withdrawn=False, stand_in=False)
    if field.filter(checked_in=True).count() < 2:
        raise WrongMoment("too_few_teams", _("Check in at least two first."))
    if count := field.filter(checked_in=False).update(withdrawn=True, no_show=True):
        log(tournament, Action.NO_SHOWS_LEFT_OUT, by, count=count)


@transaction.atomic
def draw_those_here(tournament: Tournament, *, by: Actor) -> Round:
    leave_out_no_shows(tournament, by=by)
    return draw_round(tournament, 1, by=by)
