"""What entrants do: sign up, correct their entry, cancel it, and ask for a lost link.

The history names the site as their author: a link that has signed it could not be deleted.
"""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.languages import active_language
from tournament.models import Action, Actor, Entrant, Link, SignUp, Team, Tournament
from tournament.operations.links import renew_link
from tournament.operations.steps import lock, log, sign_up_mail, waiting_list
from tournament.operations.teams import checked_name, remove_team
from tournament.reading.vacancies import Vacancies
from tournament.refusals import BadValue, Gone, WrongMoment

MOST_SIGN_UPS = 1000


@dataclass(frozen=True)
class Details:
    """With one name in a tournament of pairs, of a single."""

    names: tuple[str, ...]
    team_name: str = ""
    club: str = ""
    email: str = ""


@transaction.atomic
def sign_up(tournament: Tournament, details: Details, *, stamp: str) -> SignUp:
    """Take a free place, or join the waiting list. The same form again returns the same entry."""
    tournament = lock(tournament)
    names = _checked_names(tournament, details)
    if earlier := tournament.sign_ups.in_full().filter(stamp=stamp).first():
        if earlier.names != names:
            message = _("This form has been sent before. For a further entry, send it once more.")
            raise BadValue("form_used", message)
        return earlier
    if reason := Vacancies.of(tournament).why_shut:
        raise WrongMoment("sign_up_shut", reason)
    if tournament.sign_ups.count() >= MOST_SIGN_UPS:
        message = _("The site takes no more than %(limit)s entries. Please ask the organizer.")
        raise WrongMoment("sign_up_full", message % {"limit": MOST_SIGN_UPS})

    entry = SignUp(tournament=tournament, stamp=stamp, language=active_language())
    _describe(entry, details)
    Entrant.objects.bulk_create(Entrant(sign_up=entry, name=name) for name in names)
    log(tournament, Action.SIGNED_UP, None, names=" & ".join(names))
    waiting_list.move_up(tournament, newcomer=entry)
    sign_up_mail.confirm(entry)
    return SignUp.objects.in_full().get(pk=entry.pk)


@transaction.atomic
def correct_entry(entry: SignUp, details: Details, *, is_new_partner: bool = False) -> None:
    """A single may name a partner, and a pair may lose one. The entry keeps its turn.

    Links stay as they are, but for that of a partner who has gone or `is_new_partner`.
    """
    entry = locked(entry)
    tournament, team, address = entry.tournament, entry.team, entry.email
    _require_no_draw(tournament)
    names = _checked_names(tournament, details)
    if len(names) > len(entry.keys):
        _require_seat_for_partner(entry)
    if team and len(names) < len(entry.keys):
        waiting_list.leave_team(entry)
        remove_team(team, by=None)
        entry = locked(entry)

    _describe(entry, details)
    if entry.team:
        _correct_team(entry, entry.team, names, is_new_partner)
    else:
        _correct_entrants(entry, names, is_new_partner)
    log(tournament, Action.ENTRY_CORRECTED, None, names=" & ".join(names))
    waiting_list.move_up(tournament)
    if entry.email != address:
        sign_up_mail.confirm(entry)


@transaction.atomic
def cancel_entry(entry: SignUp, *, by: Actor = None) -> None:
    """A drawn partner keeps their seat and their link, and is a single again."""
    entry = locked(entry)
    if by is None:
        _require_no_draw(entry.tournament)
    log(entry.tournament, Action.ENTRY_CANCELLED, by, names=str(entry))
    if team := entry.team:
        for other in SignUp.objects.filter(player__team=team).exclude(pk=entry.pk):
            if other.keys:
                waiting_list.leave_team(other)
                sign_up_mail.tell(other, gettext_lazy("Your partner has cancelled"))
        remove_team(team, by=by)
    else:
        entry.delete()
        waiting_list.move_up(entry.tournament)


@transaction.atomic
def send_lost_links(tournament: Tournament, address: str) -> None:
    """One mail with all that this address has entered, by the form or in a list, if anything."""
    tournament = lock(tournament, even_if_closed=True)
    entries = tournament.sign_ups.in_full().filter(email__iexact=address)
    listed = tournament.teams.filter(email__iexact=address).exclude(
        Q(players__sign_up__is_single=True) | Q(players__sign_up__in=entries)
    )
    links = tournament.links.valid().filter(player__team__in=listed).order_by("player")
    if keys := [*(key for entry in entries for key in entry.keys), *links]:
        sign_up_mail.send_keys(tournament, address, keys)


def locked(entry: SignUp) -> SignUp:
    """A step of other operations: `lock`, for an entry."""
    if current := lock(entry.tournament).sign_ups.in_full().filter(pk=entry.pk).first():
        return current
    raise Gone


def _checked_names(tournament: Tournament, details: Details) -> list[str]:
    names = [checked_name(name) for name in details.names]
    if not 0 < len(names) <= tournament.team_size or not all(names):
        message = _("A team needs a name for each of its players: %(size)s in this tournament.")
        raise BadValue("bad_lineup", message % {"size": tournament.team_size})
    return names


def _describe(entry: SignUp, details: Details) -> None:
    entry.is_single = len(details.names) < entry.tournament.team_size
    entry.team_name = "" if entry.is_single else checked_name(details.team_name)
    entry.club, entry.email = checked_name(details.club), details.email
    entry.save()


def _correct_team(entry: SignUp, team: Team, names: list[str], is_new_partner: bool) -> None:
    links = [key for key in entry.keys if isinstance(key, Link)]
    for link, name in zip(links, names, strict=True):
        team.players.filter(links=link).update(name=name)
    if is_new_partner and len(links) > 1:
        team.players.get(links=links[1]).side_entries.clear()
        renew_link(links[1], by=None)
    if entry.is_single:
        addresses = SignUp.objects.filter(player__team=team).values_list("email", flat=True)
        team.email = next(filter(None, addresses), "")
    else:
        team.name, team.club, team.email = entry.team_name, entry.club, entry.email
    team.save()


def _correct_entrants(entry: SignUp, names: list[str], is_new_partner: bool) -> None:
    kept = list(entry.entrants.all())[: 1 if is_new_partner else len(names)]
    entry.entrants.exclude(pk__in=[entrant.pk for entrant in kept]).delete()
    for position, name in enumerate(names):
        entrant = kept[position] if position < len(kept) else Entrant(sign_up=entry)
        entrant.name = name
        entrant.save()
    if not entry.is_waiting and not entry.is_single:
        waiting_list.form_team([locked(entry)])


def _require_seat_for_partner(entry: SignUp) -> None:
    if partner := entry.drawn_partner:
        message = _("The lot has given you a partner: %(name)s.") % {"name": partner}
        raise WrongMoment("partner_drawn", message)
    if not entry.is_waiting and Vacancies.of(entry.tournament).seats == 0:
        message = _("No seat is free for a partner. Stay on your own, or ask the organizer.")
        raise WrongMoment("no_seat", message)


def _require_no_draw(tournament: Tournament) -> None:
    if tournament.rounds.exists():
        message = _("The draw has been made. For any change, please ask the organizer.")
        raise WrongMoment("entry_drawn", message)
