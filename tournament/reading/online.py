"""What the site has to see to in an online tournament."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Max, Q
from django.utils import timezone

from tournament.models import Action, Match, Tournament
from tournament.reading.evening import Evening, Step
from tournament.reading.starts import REMINDER, Start
from tournament.reading.timetable import Timetable

# The site keeps its hands off a draw at which an organizer has just been working.
LEAVE_ALONE = timedelta(minutes=10)
DRAWING = Action.DRAWN, Action.TYPED_IN, Action.TAKEN_BACK
# Later than this, the players of an evening have gone to bed.
LONGEST_DELAY = timedelta(hours=2)


def open_starts(tournament: Tournament) -> list[Start]:
    """Those of the earliest round that lacks a result. A later round's wait for it.

    But one that has been announced holds, even if an earlier result is set aside afterwards.
    """
    out = Match.objects.published().filter(round__tournament=tournament).without_result()
    first = out.order_by("round__number").values("round")[:1]
    is_open = Q(round__in=first) | Q(arrangement__announced_at__isnull=False)
    matches = list(out.filter(is_open, live=True).in_full())
    if not matches:
        return []
    timetable = Timetable(tournament)
    return [start for match in matches if (start := Start.of(match, timetable))]


@dataclass(frozen=True)
class NextRound:
    """The round that the site would draw and publish by itself."""

    tournament: Tournament
    number: int
    # None without a timetable.
    planned: datetime | None
    not_before: datetime

    @classmethod
    def of(cls, evening: Evening) -> "NextRound | None":
        tournament, published = evening.tournament, evening.published
        if not tournament.online or evening.step not in (Step.DRAW, Step.PUBLISH):
            return None
        number = len(published) + 1
        planned = Timetable(tournament, evening).start_of(number)
        work = tournament.history.filter(by_account__isnull=False)
        if published:
            work = work.filter(action__in=DRAWING, created_at__gt=published[-1].published_at)
            earliest = timezone.now()
        elif planned:
            earliest = planned - REMINDER
        else:
            return None
        last_work = work.aggregate(at=Max("created_at"))["at"]
        not_before = max(earliest, last_work + LEAVE_ALONE if last_work else earliest)
        return cls(tournament, number, planned, not_before)

    @property
    def finds_all_partners(self) -> bool:
        """The site pairs the singles before it draws, which of an odd number leaves one over."""
        will_draw = not self.is_too_late and not self.tournament.rounds.exists()
        return will_draw and self.tournament.sign_ups.unpaired().count() % 2 == 0

    @property
    def is_too_late(self) -> bool:
        return self.planned is not None and timezone.now() > self.planned + LONGEST_DELAY

    @property
    def is_due(self) -> bool:
        return self.not_before <= timezone.now() and not self.is_too_late
