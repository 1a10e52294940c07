"""When a match of an online tournament begins, and until when its teams may come."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.models import Arrangement, Match, Team
from tournament.reading.timetable import Line, Timetable

GRACE = timedelta(minutes=15)
REMINDER = timedelta(hours=1)


@dataclass(frozen=True)
class Start:
    match: Match
    arrangement: Arrangement
    # Its round in the timetable.
    line: Line

    @classmethod
    def of(cls, match: Match, timetable: Timetable) -> "Start | None":
        """None for a match on paper, in a hall or with no place in a timetable."""
        if not (timetable.tournament.online and match.live):
            return None
        line = timetable.line_of(match.round.number)
        return cls(match, Arrangement.of(match), line) if line else None

    @property
    def at(self) -> datetime:
        """The organizer may have shifted the round past what was agreed."""
        return max(self.arrangement.agreed or self.line.start, self.line.start)

    @property
    def is_announced(self) -> bool:
        return self.arrangement.announced_start == self.at

    @property
    def counts_from(self) -> datetime:
        """Nobody is late for a start of which they have not been told."""
        announced_at = self.arrangement.announced_at if self.is_announced else None
        return max(self.at, announced_at or timezone.now())

    @property
    def deadline(self) -> datetime:
        return self.counts_from + GRACE

    @property
    def is_ahead(self) -> bool:
        return timezone.now() < self.at

    @property
    def is_overdue(self) -> bool:
        return timezone.now() >= self.deadline

    @property
    def is_near(self) -> bool:
        return timezone.now() >= self.at - REMINDER

    @property
    def can_move(self) -> bool:
        return timezone.now() < self.line.end

    @property
    def proposal(self) -> datetime | None:
        proposed = self.arrangement.proposed
        return proposed if proposed and self.allows(proposed) else None

    @property
    def supporters(self) -> list[Team]:
        ids = self.arrangement.supporters if self.proposal else []
        return [team for team in self.match.teams if team.pk in ids]

    def allows(self, moment: datetime) -> bool:
        return max(self.line.start, timezone.now()) <= moment <= self.line.end
