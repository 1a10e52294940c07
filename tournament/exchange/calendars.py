"""A tournament as an iCalendar file: its days for anyone, and their own rounds for a player."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from urllib.parse import urlsplit

from django.utils import timezone
from django.utils.formats import time_format
from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event

from tournament.models import Tournament
from tournament.reading.appointments import Appointment
from tournament.reading.timetable import Timetable
from tournament.time_zones import wall_clock


def calendar_of(timetable: Timetable, site: str, appointments: Sequence[Appointment] = ()) -> bytes:
    """With no timetable, the tournament takes its whole day. `site` is the address of this site."""
    tournament = timetable.tournament
    events: Iterable[Event] = []
    if appointments:
        events = _rounds(tournament, site, appointments)
    elif timetable:
        events = _days(timetable, site)
    elif day := tournament.date:
        events = [_event(tournament, site, "day-1", tournament.name, day, day + timedelta(days=1))]
    calendar = Calendar()
    calendar.add("prodid", "-//Hauptschlag//Tournament//EN")
    calendar.add("version", "2.0")
    for event in events:
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _days(timetable: Timetable, site: str) -> Iterator[Event]:
    tournament = timetable.tournament
    for number, day in enumerate(timetable.days, start=1):
        start, end = day[0].start, day[-1].end
        event = _event(tournament, site, f"day-{number}", tournament.name, start, end)
        hours = (time_format(wall_clock(line.start, tournament.zone)) for line in day)
        lines = (f"{hour} {line.label}" for hour, line in zip(hours, day, strict=True))
        event.add("description", "\n".join(lines))
        yield event


def _rounds(
    tournament: Tournament, site: str, appointments: Sequence[Appointment]
) -> Iterator[Event]:
    for each in appointments:
        key = f"team-{each.team.number}-round-{each.round_number}"
        what = each.match or _("Round %(round)s") % {"round": each.round_number}
        event = _event(tournament, site, key, f"{tournament.name}: {what}", each.start, each.end)
        if each.match:
            event.add("description", " – ".join(map(str, each.match.teams)))
        if tournament.online:
            event.add_component(_alarm(str(what)))
        yield event


def _alarm(text: str) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", text)
    alarm.add("trigger", -timedelta(minutes=15))
    return alarm


def _event(
    tournament: Tournament, site: str, key: str, summary: str, start: date, end: date
) -> Event:
    """Its id stays and its sequence grows, so a later file replaces it instead of doubling it."""
    event = Event()
    event.add("uid", f"tournament-{tournament.pk}-{key}@{urlsplit(site).hostname}")
    event.add("sequence", tournament.version)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", start)
    event.add("dtend", end)
    event.add("summary", summary)
    if tournament.place:
        event.add("location", tournament.place)
    if tournament.published:
        event.add("url", site + tournament.get_absolute_url())
    return event
