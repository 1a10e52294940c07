"""The site draws and publishes the next round."""

from django.db import transaction

from tournament.models import Tournament
from tournament.operations import inviting, rounds
from tournament.operations.steps import lock
from tournament.reading.evening import Evening
from tournament.reading.online import NextRound


def publish_next_round(tournament: Tournament) -> None:
    """If it is due. Raises the `Refusal` that an organizer would get, such as for a lone player."""
    evening = Evening.of(tournament)
    due = NextRound.of(evening)
    if due is None or not due.is_due:
        return
    if not evening.rounds and tournament.sign_ups.unpaired().count() > 1:
        inviting.draw_partners(tournament, by=None)
    if evening.draft is None:
        rounds.draw_round(tournament, due.number, by=None)
    _publish(tournament)


@transaction.atomic
def _publish(tournament: Tournament) -> None:
    evening = Evening.of(lock(tournament))
    due = NextRound.of(evening)
    if due and due.is_due and evening.draft:
        rounds.publish_round(evening.draft, by=None)
