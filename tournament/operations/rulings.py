"""Penalties, bonuses and play-offs."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.models import Action, Actor, Adjustment, Bracket, PlayOff, Team
from tournament.operations.steps import lock, log
from tournament.operations.steps.versions import checked_reason
from tournament.reading import standings
from tournament.reading.evening import Evening
from tournament.refusals import BadValue, WrongMoment

MOST_POINTS = 999


@transaction.atomic
def adjust_points(
    team: Team, points: int, reason: str, *, bracket: Bracket | None = None, by: Actor
) -> None:
    """A bonus or, below zero, a penalty: in the bracket given, or else the team's latest."""
    team, reason = lock(team), checked_reason(reason)
    if not points or abs(points) > MOST_POINTS or not reason:
        message = _("A penalty or a bonus needs a reason, and from 1 to %(limit)s points.")
        raise BadValue("bad_adjustment", message % {"limit": MOST_POINTS})
    entered = team.tournament.brackets.filter(entries__team=team)
    bracket = bracket or entered.last() or team.tournament.brackets.earliest("number")
    if all(place.team != team for place in standings.places(bracket)):
        raise BadValue("not_ranked", _("%(team)s is not in these standings.") % {"team": team})
    Adjustment(bracket=bracket, team=team, points=points, reason=reason).sign_and_save(by)
    log(team, Action.ADJUSTED, by, points=f"{points:+}", reason=reason)


@transaction.atomic
def record_play_off(bracket: Bracket, order: Sequence[int], *, by: Actor) -> None:
    """How teams that share a rank finished, by team number. It may correct an earlier one."""
    bracket = lock(bracket)
    if not Evening.of(bracket.tournament).is_complete(bracket):
        raise WrongMoment("bracket_running", _("A play-off comes after the last result."))
    ranking = standings.places(bracket)
    allowed = [
        sorted(place.team.number for place in tied) for tied in standings.playable_ties(ranking)
    ]
    allowed += [sorted(earlier.order) for earlier in bracket.play_offs.all()]
    if sorted(order) not in allowed:
        message = _("A play-off is among all the teams that share one rank, each named once.")
        raise BadValue("not_tied", message)
    PlayOff(bracket=bracket, order=list(order)).sign_and_save(by)
    names = {place.team.number: str(place.team) for place in ranking}
    teams = " / ".join(names.get(number, str(number)) for number in order)
    log(bracket, Action.PLAYED_OFF, by, teams=teams)
