"""The site notes who comes to an online table, and acts when someone does not."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from tournament.bots import Bot
from tournament.models import Action, Match, Side, Tournament
from tournament.operations import absences, live
from tournament.operations.steps import lock, log
from tournament.reading.live_status import LiveStatus, live_statuses
from tournament.reading.online import open_starts
from tournament.reading.starts import GRACE, Start
from tournament.reading.timetable import Timetable

NOTE_EVERY = timedelta(minutes=1)
# After a longer one the players have given up, and that the site is back reaches none of them.
LONGEST_OUTAGE = timedelta(hours=1)


@dataclass(frozen=True)
class Watch:
    """Nobody can come to a site that is down, so only the time since `began` counts."""

    began: datetime

    def overdue(self, due: datetime) -> timedelta | None:
        """How long ago the grace after `due` ran out, if it has."""
        over = timezone.now() - max(due, self.began) - GRACE
        return over if over >= timedelta() and self.began <= due + LONGEST_OUTAGE else None


def judge_tables(tournament: Tournament, watch: Watch) -> None:
    starts = open_starts(tournament)
    statuses = live_statuses(start.match for start in starts)
    for start in starts:
        if status := statuses.get(start.match.pk):
            _note_presence(start, status)
            if _remedy(start, status, watch):
                _judge(start.match, watch)


def _note_presence(start: Start, status: LiveStatus) -> None:
    now = timezone.now()
    if now < start.at or (status.progress and now < start.line.end):
        return
    there = {each.seat.side for each in status.seats if each.is_connected}
    for side in start.match.sides.all():
        if side.position in there and not _is_seen(side, max(start.at, now - NOTE_EVERY)):
            side.seen_at = now
            Side.objects.filter(pk=side.pk).update(seen_at=now)


@transaction.atomic
def _judge(match: Match, watch: Watch) -> None:
    """Someone may have come, or the teams agreed on a later start, since the first look."""
    match = lock(match)
    start = Start.of(match, Timetable(match.tournament))
    status = live_statuses([match]).get(match.pk)
    if start and status:
        _note_presence(start, status)
        if remedy := _remedy(start, status, watch):
            remedy()


def _remedy(start: Start, status: LiveStatus, watch: Watch) -> Callable[[], object] | None:
    match = start.match
    # An organizer who has paused the table, or set its walkover aside, has taken it in hand.
    if status.conditions.paused or match.latest_version:
        return None
    sides = [side for side in match.sides.all() if not side.absent]
    end = max(start.line.end, start.counts_from)
    overdue = [over for due in (start.counts_from, end) if (over := watch.overdue(due)) is not None]
    if overdue and status.progress is None:
        if late := [side.position for side in sides if not _is_seen(side, start.at)]:
            return partial(_book_absent, match, late, Action.TOO_LATE)
        # Not for long, or one player could have the match played by bots in the dead of night.
        if status.missing and status.conditions.present and min(overdue) < GRACE:
            return partial(_seat_bots, status)
    last_seen = max([end, *(side.seen_at for side in sides if side.seen_at)])
    if not status.conditions.present and watch.overdue(last_seen) is not None:
        return partial(_book_absent, match, match.present, Action.DESERTED)
    return None


def _is_seen(side: Side, since: datetime) -> bool:
    return side.seen_at is not None and side.seen_at >= since


def _book_absent(match: Match, sides: list[int], why: Action) -> None:
    log(match, why, None, teams=" / ".join(str(match.teams[side]) for side in sides))
    absences.record_no_show(match, sides, by=None)


def _seat_bots(status: LiveStatus) -> None:
    for each in status.seats:
        if each.is_missing:
            live.seat_bot(status.match, each.seat.number, Bot.PLAIN, by=None)
