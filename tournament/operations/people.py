"""Says who is who in the all-time table. No tournament's own names or results change."""

from django.db import transaction
from django.utils.translation import gettext as _

from tournament.all_time.people import People, Person
from tournament.models import Action, Actor, Merger, Parting, Player, Tournament
from tournament.operations.steps import log
from tournament.operations.teams import checked_name
from tournament.refusals import BadValue, Refusal


@transaction.atomic
def merge_people(name: str, into: str, *, by: Actor) -> None:
    people = _locked_people()
    merged, kept = people.named(name), people.named(into)
    if merged is None or kept is None:
        raise _changed()
    if merged is kept:
        raise BadValue("same_person", _("That is one entry already. Choose two different ones."))
    if shared := merged.tournaments & kept.tournaments:
        raise _both_played(merged.name, kept.name, next(iter(shared)))
    Merger(name=merged.name, into=kept.name).sign_and_save(by)
    _log(merged, Action.COUNTED_AS, by, name=merged.name, into=kept.name)


@transaction.atomic
def undo_merger(merger: Merger, *, by: Actor) -> None:
    lock_all()
    if not Merger.objects.filter(pk=merger.pk).delete()[0]:
        raise _changed()
    if person := People().named(merger.name):
        _log(person, Action.COUNTED_AS_BEFORE, by, name=merger.name)


@transaction.atomic
def part_player(player: Player, name: str, *, by: Actor) -> None:
    """Count this one tournament for the person of that name, who may be new."""
    people, tournament = _locked_people(), player.team.tournament
    if not any(player in person.players for person in people.all):
        raise _changed()
    name = checked_name(name)
    other = people.named(name)
    if not name or (other and player in other.players):
        message = _("Give a name that tells the two apart, such as “%(name)s junior”.")
        raise BadValue("same_person", message % {"name": player.name})
    if other and tournament in other.tournaments:
        raise _both_played(player.name, other.name, tournament)
    Parting.objects.filter(player=player).delete()
    Parting(player=player, name=name).sign_and_save(by)
    log(tournament, Action.COUNTED_AS, by, name=player.name, into=name)


@transaction.atomic
def undo_parting(parting: Parting, *, by: Actor) -> None:
    lock_all()
    if not Parting.objects.filter(pk=parting.pk).delete()[0]:
        raise _changed()
    log(parting.player.team.tournament, Action.COUNTED_AS_BEFORE, by, name=parting.player.name)


def _locked_people() -> People:
    lock_all()
    return People()


def lock_all() -> None:
    """Every tournament's row, and always in the same order."""
    list(Tournament.objects.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _log(person: Person, action: Action, by: Actor, **details: str) -> None:
    for tournament in person.tournaments:
        log(tournament, action, by, **details)


def _changed() -> Refusal:
    return Refusal("gone", _("The all-time table has just changed. Have another look."))


def _both_played(first: str, second: str, tournament: Tournament) -> Refusal:
    message = _("%(first)s and %(second)s both played in “%(tournament)s”, so they are two people.")
    names = {"first": first, "second": second, "tournament": tournament}
    return BadValue("two_people", message % names)
