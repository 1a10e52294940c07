"""When one team is due at a table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from tournament.models import Match, Team
from tournament.reading import standings
from tournament.reading.evening import Evening
from tournament.reading.starts import Start
from tournament.reading.timetable import Timetable


@dataclass(frozen=True)
class Appointment:
    """With no `match`, the round is not published yet, and it takes in all of its sittings."""

    team: Team
    round_number: int
    start: datetime
    end: datetime
    match: Match | None = None

    @property
    def is_ahead(self) -> bool:
        return self.match is None or self.match.status == Match.Status.OUT


def appointments(team: Team, evening: Evening, timetable: Timetable) -> list[Appointment]:
    """Its matches and, while it is still in, the rounds to come."""
    if not timetable:
        return []
    matches = Match.objects.published().filter(sides__team=team).order_by("round__number")
    ahead = _ahead(team, evening, timetable) if _is_still_in(team, evening) else ()
    return [*_drawn(team, matches.in_full(), timetable), *ahead]


def next_appointment(
    team: Team,
    matches: Iterable[Match],
    evening: Evening,
    timetable: Timetable,
    is_still_in: Callable[[], bool],
) -> Appointment | None:
    """From the team's matches, which the caller has at hand."""
    if not timetable:
        return None
    if drawn := next((a for a in _drawn(team, matches, timetable) if a.is_ahead), None):
        return drawn
    if team.withdrawn or evening.tournament.closed or not is_still_in():
        return None
    return next(_ahead(team, evening, timetable), None)


def _drawn(team: Team, matches: Iterable[Match], timetable: Timetable) -> Iterator[Appointment]:
    for match in matches:
        line = timetable.line_of(match.round.number, match.sitting)
        if line is None or (team.withdrawn and not match.has_entered_result):
            continue
        start, length = line.start, line.length
        if online := Start.of(match, timetable):  # Its round may be open for days.
            usual = timedelta(minutes=timetable.workloads[line.round_number - 1].minutes)
            start, length = online.at, min(length, usual)
        yield Appointment(team, line.round_number, start, start + length, match)


def _ahead(team: Team, evening: Evening, timetable: Timetable) -> Iterator[Appointment]:
    for number in range(len(evening.published) + 1, len(timetable.workloads) + 1):
        if number != team.sits_out:
            sittings = timetable.sittings_of(number)
            yield Appointment(team, number, sittings[0].start, sittings[-1].end)


def _is_still_in(team: Team, evening: Evening) -> bool:
    if team.withdrawn or evening.tournament.closed:
        return False
    if not evening.published or evening.published[-1].bracket.takes_late_teams:
        return True
    places = standings.places(evening.published[-1].bracket)
    place = next((place for place in places if place.team == team), None)
    return place is not None and (place.progress is None or place.progress.still_in)
