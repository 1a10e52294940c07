"""Which of the site's addresses is on paper, and which a phone has reached."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from tournament.models import Action, Actor, Address, Tournament
from tournament.operations.steps import lock, log

# A camera may open a code several times, and each entry in the log refreshes every open page.
BETWEEN_ARRIVALS = timedelta(seconds=10)


@transaction.atomic
def note_codes(tournament: Tournament, use: Address.Use, url: str, *, by: Actor) -> None:
    tournament = lock(tournament, even_if_closed=True)
    _address, is_new = tournament.addresses.get_or_create(use=use, url=url)
    if is_new:
        log(tournament, Action.CODES_MADE, by, address=url)


@transaction.atomic
def forget_other_codes(tournament: Tournament, url: str, *, by: Actor) -> None:
    """The organizer says that nobody holds codes of another address than this."""
    tournament = lock(tournament, even_if_closed=True)
    deleted, _kinds = tournament.addresses.exclude(url=url).delete()
    if deleted:
        log(tournament, Action.CODES_REPLACED, by, address=url)


@transaction.atomic
def note_phone(tournament: Tournament, url: str) -> None:
    tournament, now = lock(tournament, even_if_closed=True), timezone.now()
    tests = tournament.addresses.filter(use=Address.Use.PHONE_TEST)
    if not tests.filter(url=url, used_at__gt=now - BETWEEN_ARRIVALS).exists():
        tests.delete()
        tournament.addresses.create(use=Address.Use.PHONE_TEST, url=url, used_at=now)
        log(tournament, Action.PHONE_ARRIVED, None, address=url)
