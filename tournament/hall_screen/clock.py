"""What the clock says, now and later: it runs on in the browser while the server is away."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _

from tournament.hall_screen.play import Play
from tournament.reading.evening import Evening
from tournament.reading.timetable import Line, Timetable

# Further off than this, an hour needs its day.
NEAR = timedelta(hours=12)


@dataclass(frozen=True)
class Face:
    """The first of a clock's faces whose time is not over is the one that shows."""

    words: str
    until: datetime | None = None
    # The moment that the digits count down to, or up from.
    zero: datetime | None = None
    is_urgent: bool = False


def faces(evening: Evening, timetable: Timetable, play: Play | None) -> list[Face]:
    if evening.published and evening.is_over:
        return []
    if play is None:
        return _between_rounds(timetable, len(evening.published) + 1)
    if play.round.time_called:
        return [Face(_("%(what)s: time is called") % {"what": play.round}, is_urgent=True)]
    line = timetable.line_of(play.round.number, play.sitting)
    if line is None:
        running = _("%(what)s is running") % {"what": play.round}
        return [Face(running, zero=play.possible_since)]
    limit = _("%(what)s until %(time)s") % {"what": line.label, "time": _written(line.end)}
    return [
        *([] if play.is_under_way else _before(line, timetable)),
        Face(limit, until=line.end, zero=line.end),
        Face(_("%(what)s: time limit reached") % {"what": line.label}, is_urgent=True),
    ]


def _between_rounds(timetable: Timetable, number: int) -> list[Face]:
    line = timetable.line_of(number)
    if line is None:
        return []
    return [*_before(line, timetable), Face(_("%(what)s starts soon") % {"what": line.label})]


def _before(line: Line, timetable: Timetable) -> list[Face]:
    words = _("%(what)s starts: %(time)s") % {"what": line.label, "time": _written(line.start)}
    breaks = (each for each in timetable.lines if each.is_break)
    if line.sitting == 1 and (
        pause := next((b for b in breaks if b.round_number == line.round_number - 1), None)
    ):
        words = f"{pause.label} · {words}"
    return [Face(words, until=line.start, zero=line.start)]


def _written(moment: datetime) -> str:
    local = timezone.localtime(moment)
    if abs(moment - timezone.now()) < NEAR:
        return time_format(local)
    return f"{date_format(local, 'MONTH_DAY_FORMAT')}, {time_format(local)}"
