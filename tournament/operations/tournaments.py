from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Model
from django.utils.text import slugify
from django.utils.translation import gettext as _

from rules_engine.contract import RuleError
from tournament.models import Account, Action, Actor, Bracket, Match, Tournament
from tournament.operations.steps import lock, log
from tournament.refusals import BadValue, WrongMoment

SETTINGS = ["name", "slug", "date", "place", "rules", "cut_at_table", "needs_confirmation"]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@transaction.atomic
def create_tournament(
    tournament: Tournament, brackets: Sequence[Bracket] = (), *, by: Actor
) -> Tournament:
    """Store a new tournament. With no brackets it is a pub evening: three rounds by lot."""
    tournament.slug = tournament.slug or _free_slug(tournament)
    _store(tournament)
    for number, bracket in enumerate(brackets or [Bracket()], start=1):
        bracket.tournament, bracket.number = tournament, number
        bracket.save()
    if isinstance(by, Account):
        tournament.organizers.add(by)
    log(tournament, Action.CREATED, by)
    return tournament


@transaction.atomic
def change_settings(edited: Tournament, *, by: Actor) -> None:
    """Store the `SETTINGS` of this copy, and nothing else that it may carry."""
    tournament = lock(edited, even_if_closed=True)
    rules_before = tournament.house_rules
    for name in SETTINGS:
        setattr(tournament, name, getattr(edited, name))
    _store(tournament)
    if tournament.house_rules != rules_before and rules_are_fixed(tournament):
        raise WrongMoment(
            "rules_fixed", _("The house rules cannot change once a round has been published.")
        )
    log(tournament, Action.SETTINGS_CHANGED, by)


def rules_are_fixed(tournament: Tournament) -> bool:
    return tournament.rounds.published().exists()


@transaction.atomic
def close_tournament(tournament: Tournament, *, by: Actor) -> None:
    tournament = lock(tournament)
    if match := Match.objects.published().filter(round__tournament=tournament).unsettled().first():
        message = _("%(match)s has no settled result yet.") % {"match": match}
        raise WrongMoment("results_missing", message)
    tournament.closed = True
    tournament.save(update_fields=["closed"])
    log(tournament, Action.CLOSED, by)


@transaction.atomic
def reopen_tournament(tournament: Tournament, *, by: Actor) -> None:
    tournament = lock(tournament, even_if_closed=True)
    tournament.closed = False
    tournament.save(update_fields=["closed"])
    log(tournament, Action.REOPENED, by)


def _store(tournament: Tournament) -> None:
    try:
        # All keys, so that a default that changes later does not change this tournament.
        tournament.rules = tournament.house_rules.to_json()
    except RuleError as error:
        raise BadValue("bad_rules", error.message) from None
    _check_fields(tournament)
    try:
        with transaction.atomic():
            tournament.save()
    except IntegrityError:
        message = _("Another tournament has the short name “%(slug)s”. Choose a different one.")
        raise BadValue("slug_taken", message % {"slug": tournament.slug}) from None


def _check_fields(instance: Model) -> None:
    try:
        instance.clean_fields()
    except ValidationError as error:
        faults = [f"{name}: {' '.join(texts)}" for name, texts in error.message_dict.items()]
        raise BadValue("bad_value", " ".join(faults)) from None


def _free_slug(tournament: Tournament) -> str:
    stem = slugify(tournament.name.lower().translate(_UMLAUTS))[:50] or "turnier"
    taken = set(Tournament.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2))]
    return next(slug for slug in candidates if slug not in taken)
