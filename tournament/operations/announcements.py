"""What the organizer says on the hall screen or, online, on the players' pages."""

from django.db import transaction

from tournament.models import Action, Actor, Tournament
from tournament.operations.steps import check_fields, lock, log
from tournament.typed_text import tidy


@transaction.atomic
def announce(tournament: Tournament, text: str, *, by: Actor) -> None:
    """It replaces the last one, and stays until an empty text takes it down."""
    tournament = lock(tournament, even_if_closed=True)
    text = tidy(text)
    if text == tournament.announcement:
        return
    tournament.announcement = text
    check_fields(tournament)
    tournament.save(update_fields=["announcement"])
    log(tournament, Action.ANNOUNCED if text else Action.ANNOUNCEMENT_ENDED, by, text=text)
