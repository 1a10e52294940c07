"""Entrants get a place, and become a team with the links they hold."""

from collections.abc import Sequence

from django.db.models import Max
from django.utils.translation import gettext_lazy as _

from tournament.models import Action, Entrant, Link, Player, SignUp, Team, Tournament
from tournament.operations.steps import log, sign_up_mail
from tournament.reading.vacancies import Vacancies


def move_up(tournament: Tournament, *, newcomer: SignUp | None = None) -> None:
    """Fill the free places in order of sign-up, until the draw.

    A single passes a pair only for a last seat, which is beside another single.
    """
    vacancies = Vacancies.of(tournament)
    if not vacancies.takes_changes:
        return
    free = vacancies.seats
    for sign_up in tournament.sign_ups.waiting().prefetch_related("entrants"):
        if free is not None:
            if len(sign_up.keys) > free:
                continue
            free -= len(sign_up.keys)
        give_place(sign_up)
        if sign_up != newcomer:
            log(tournament, Action.MOVED_UP, None, names=str(sign_up))
            announce_place(sign_up)


def give_place(sign_up: SignUp) -> None:
    sign_up.is_waiting = False
    sign_up.save()
    if not sign_up.is_single:
        form_team([sign_up])


def announce_place(sign_up: SignUp) -> None:
    sign_up_mail.tell(sign_up, _("You have moved up"))


def form_team(sign_ups: Sequence[SignUp]) -> Team:
    """Of one entry, or of two singles."""
    first, tournament = sign_ups[0], sign_ups[0].tournament
    team = Team.objects.create(
        tournament=tournament,
        number=(tournament.teams.aggregate(last=Max("number"))["last"] or 0) + 1,
        name=first.team_name,
        club=first.club if first.club == sign_ups[-1].club else "",
        email=first.email or sign_ups[-1].email,
    )
    people = [(sign_up, each) for sign_up in sign_ups for each in sign_up.entrants.all()]
    for position, (sign_up, entrant) in enumerate(people):
        player = Player.objects.create(team=team, position=position, name=entrant.name)
        Link.objects.create(
            tournament=tournament, player=player, secret=entrant.secret, code=entrant.code
        )
        if sign_up.player is None:
            sign_up.player = player
            sign_up.save()
    Entrant.objects.filter(sign_up__in=sign_ups).delete()
    return team


def leave_team(sign_up: SignUp) -> None:
    """Its sender is a single again, with the same link. The caller removes the team."""
    key = sign_up.keys[0]
    sign_up.entrants.create(name=str(key), secret=key.secret, code=key.code)
    sign_up.player, sign_up.is_single, sign_up.team_name = None, True, ""
    sign_up.save()
