"""The site tells the teams of the round in play when they start, and again shortly before."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from tournament.live_tables import live_tables
from tournament.models import Action, Arrangement, Tournament
from tournament.operations.online import letters
from tournament.operations.steps import lock, log
from tournament.operations.timetables import move_rounds
from tournament.reading.online import open_starts
from tournament.reading.starts import Start
from tournament.reading.timetable import CHANGEOVER, Timetable


def remind_teams(tournament: Tournament) -> None:
    if any(map(_is_due, open_starts(tournament))):
        _remind(tournament)


@transaction.atomic
def _remind(tournament: Tournament) -> None:
    tournament = lock(tournament)
    starts = open_starts(tournament)
    if starts and _opens_late(starts):
        _put_off(tournament, starts[0])
        starts = open_starts(tournament)
    begun = live_tables().progress([start.match.pk for start in starts])
    due = list(filter(_is_due, starts))
    for start in due:
        arrangement = start.arrangement
        if not start.is_announced:
            arrangement.announced_start, arrangement.announced_at = start.at, timezone.now()
        arrangement.is_reminded = start.is_near
        arrangement.save()
        if start.match.pk not in begun:
            letters.tell_of_start(start)
    if due:
        log(due[0].match.round, Action.REMINDED, None, count=len(due))


def _is_due(start: Start) -> bool:
    return not start.is_announced or (start.is_near and not start.arrangement.is_reminded)


def _opens_late(starts: list[Start]) -> bool:
    """Whether the round's start has passed before any of its teams could know of it."""
    round_ = starts[0].match.round
    if starts[0].line.start >= timezone.now():
        return False
    announced = Arrangement.objects.filter(match__round=round_, announced_at__isnull=False)
    return not (announced.exists() or live_tables().progress([s.match.pk for s in starts]))


def _put_off(tournament: Tournament, start: Start) -> None:
    """By whole fives of minutes, so that a round time stays one."""
    step = timedelta(minutes=5)
    steps = -((start.line.start - timezone.now() - CHANGEOVER) // step)
    timetable = Timetable(tournament)
    move_rounds(timetable, start.line.round_number, 5 * steps, later_days=False, by=None)
