"""What the sheets of one tournament draw on. Each part is read when it is first asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.languages import active_language
from tournament.models import Round, Team, Tournament
from tournament.prints.lineups import Lineup, lineups
from tournament.prints.typesetting import Copy, typeset
from tournament.reading.evening import Evening
from tournament.reading.overview import Overview
from tournament.reading.timetable import Timetable


@dataclass(frozen=True)
class Job:
    tournament: Tournament
    # What goes before the path of each printed link.
    site_url: str

    def pdf(self, copy: Copy) -> bytes:
        now = timezone.localtime(timezone=self.tournament.zone)
        frame = {
            "title": copy.title,
            "tournament": self.tournament.name,
            "is_dice": self.tournament.is_dice,
            "language": active_language()[:2],
            "printed": f"{date_format(now)}, {now:%H:%M}",
        }
        return typeset(copy.layout, frame | dict(copy.data))

    @cached_property
    def evening(self) -> Evening:
        return Evening.of(self.tournament)

    @cached_property
    def overview(self) -> Overview:
        return Overview.for_desk(self.evening, drafts=True)

    @cached_property
    def timetable(self) -> Timetable:
        return Timetable(self.tournament, self.evening)

    @cached_property
    def teams(self) -> list[Team]:
        return list(self.tournament.teams.prefetch_related("players"))

    @cached_property
    def lineups(self) -> Mapping[Round, Lineup]:
        return lineups(self.tournament, {team.pk: team for team in self.teams})

    @property
    def date(self) -> str:
        day = self.tournament.date
        return f"{date_format(day, 'l')}, {date_format(day)}" if day else ""

    @property
    def entrant(self) -> str:
        return _("Player") if self.tournament.is_dice else _("Team")

    def clock(self, moment: datetime) -> str:
        """A time of the timetable, with its day if that has several."""
        local = moment.astimezone(self.tournament.zone)
        span = self.timetable.lines[-1].start - self.timetable.lines[0].start
        if span.days >= 6:
            day = date_format(local, _("M j"))
            return f"{day} {local:%H:%M}"
        is_one_evening = span.total_seconds() < 12 * 60 * 60
        return f"{local:%H:%M}" if is_one_evening else f"{date_format(local, 'D')} {local:%H:%M}"

    def start(self, round_number: int, sitting: int = 1) -> str:
        moment = self.timetable.start_of(round_number, sitting)
        return self.clock(moment) if moment else ""


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def numbered(team: Team) -> str:
    return f"{team} ({team.number})"
