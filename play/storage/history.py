"""What happens at a live table that its tournament's history keeps. That also tells the desk."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from play.models import Control
from play.state.conduct import Entry
from tournament.models import Action, HistoryEntry, Match
from tournament.operations.steps import log

_ACTIONS: dict[str, Action] = {
    Control.BOT_SEATED: Action.BOT_SEATED,
    Control.BOT_LEFT: Action.BOT_LEFT,
    Control.CALLED: Action.ORGANIZER_CALLED,
    Control.CALL_ENDED: Action.CALL_ENDED,
}


def log_controls(table_id: int, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry.control in _ACTIONS:
            _log(table_id, _ACTIONS[entry.control], entry.content.get("seat"))


@transaction.atomic
def log_second_device(table_id: int, seat: int) -> None:
    """Once a minute at most: two devices can take a seat from each other without end."""
    _log(table_id, Action.DEVICE_CHANGED, seat, unless_within=timedelta(minutes=1))


def _log(
    table_id: int, action: Action, seat: int | None, unless_within: timedelta | None = None
) -> None:
    if match := Match.objects.select_related("round").filter(live_tables=table_id).first():
        name = match.seats.filter(number=seat or 0).values_list("player__name", flat=True).get()
        same = HistoryEntry.objects.filter(
            tournament=match.tournament_id, action=action, details__player=name
        )
        if unless_within and same.filter(created_at__gt=timezone.now() - unless_within).exists():
            return
        log(match, action, None, **({} if seat is None else {"player": name}))
