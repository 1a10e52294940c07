"""Timetables in local times. In Berlin, 02:00 on 28 March 2027 is 03:00."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.builders import a_tournament
from tournament.models import Tournament
from tournament.operations.timetables import propose_timetable
from tournament.reading.timetable import Timetable


def berlin(local):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo("Europe/Berlin"))


def timed(*arguments, start="2027-03-20 19:00", proposal=None, **settings):
    tournament = a_tournament(*arguments, **settings)
    propose_timetable(tournament, berlin(start), **proposal or {}, by=None)
    tournament.refresh_from_db()
    return tournament


def timetable_of(tournament):
    return Timetable(Tournament.objects.get(pk=tournament.pk))


def starts(tournament, written="%H:%M"):
    timetable = timetable_of(tournament)
    zone = timetable.tournament.zone
    return [line.start.astimezone(zone).strftime(written) for line in timetable.lines]
