"""The organizer's side of sign-up: the invitation, who gets in, and partners for singles."""

from datetime import datetime
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.models import Action, Actor, SignUp, Team, Tournament
from tournament.operations.sign_ups import locked
from tournament.operations.steps import check_fields, lock, log, sign_up_mail, waiting_list
from tournament.operations.teams import require_open_field
from tournament.reading.vacancies import Vacancies
from tournament.refusals import WrongMoment
from tournament.typed_text import tidy


@transaction.atomic
def set_invitation(
    tournament: Tournament,
    *,
    invitation: str,
    sign_up_deadline: datetime | None,
    capacity: int | None,
    by: Actor,
) -> None:
    """More room moves the waiting list up. Less room sends nobody home."""
    tournament = lock(tournament)
    wanted = {
        "invitation": "\n".join(map(tidy, invitation.strip().splitlines())),
        "sign_up_deadline": sign_up_deadline,
        "capacity": capacity,
    }
    changed = [name for name, value in wanted.items() if getattr(tournament, name) != value]
    if not changed:
        return
    for name in changed:
        setattr(tournament, name, wanted[name])
    check_fields(tournament)
    tournament.save(update_fields=changed)
    log(tournament, Action.SETTINGS_CHANGED, by, settings=changed)
    waiting_list.move_up(tournament)


@transaction.atomic
def open_sign_up(tournament: Tournament, *, by: Actor) -> None:
    """That also makes the tournament public, for good."""
    tournament = lock(tournament)
    if tournament.sign_up_open:
        return
    tournament.sign_up_open = tournament.published = True
    if reason := Vacancies.of(tournament).why_shut:
        raise WrongMoment("sign_up_shut", reason)
    tournament.save(update_fields=["sign_up_open", "published"])
    log(tournament, Action.SIGN_UP_OPENED, by)


@transaction.atomic
def close_sign_up(tournament: Tournament, *, by: Actor) -> None:
    """Entries can still be changed, and the waiting list still moves up."""
    tournament = lock(tournament)
    if tournament.sign_up_open:
        tournament.sign_up_open = False
        tournament.save(update_fields=["sign_up_open"])
        log(tournament, Action.SIGN_UP_CLOSED, by)


@transaction.atomic
def admit(entry: SignUp, *, by: Actor) -> None:
    """Take an entry off the waiting list: out of turn, over capacity or after the draw."""
    entry = locked(entry)
    if entry.is_waiting:
        require_open_field(entry.tournament)
        log(entry.tournament, Action.MOVED_UP, by, names=str(entry))
        waiting_list.give_place(entry)
        waiting_list.announce_place(entry)


@transaction.atomic
def draw_partners(tournament: Tournament, *, seed: int | None = None, by: Actor) -> list[Team]:
    """Pair the singles who have a place, by lot. Of an odd number, the latest to sign up waits."""
    tournament = lock(tournament)
    require_open_field(tournament)
    singles = list(tournament.sign_ups.unpaired())
    if len(singles) < 2:
        raise WrongMoment("too_few_singles", _("It takes two singles to draw a pair."))
    singles = singles[: len(singles) // 2 * 2]
    Random(seed).shuffle(singles)
    teams = [waiting_list.form_team(singles[n : n + 2]) for n in range(0, len(singles), 2)]
    for team in teams:
        log(team, Action.PARTNERS_DRAWN, by)
    for single in singles:
        sign_up_mail.tell(single, gettext_lazy("Your partner is drawn"))
    return teams
