"""What the clocks of a tournament's time zone show."""

from datetime import UTC, date, datetime, tzinfo

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.refusals import BadValue

YEARS = range(2000, 2100)


def require_year(day: date) -> None:
    if day.year not in YEARS:
        message = _("Choose a year from %(first)s to %(last)s.")
        raise BadValue("bad_time", message % {"first": YEARS[0], "last": YEARS[-1]})


def instant(local: datetime, zone: tzinfo) -> datetime:
    """The one moment, in UTC, at which the zone's clocks show this naive time."""
    require_year(local)
    early, late = (local.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    if early == late:
        return early
    if early > late:
        message = _("There is no %(time)s on %(date)s: the clocks skip it. Choose another time.")
    else:
        message = _("%(time)s comes twice on %(date)s: the clocks go back. Choose another time.")
    facts = {"time": date_format(local, "TIME_FORMAT"), "date": date_format(local)}
    raise BadValue("clock_change", message % facts)


def wall_clock(moment: datetime, zone: tzinfo) -> datetime:
    """What the zone's clocks show at that moment, as a naive time."""
    return moment.astimezone(zone).replace(tzinfo=None)


def spoken(moment: datetime, zone: tzinfo) -> str:
    """As one would name an appointment: with the weekday, and without the year."""
    local = wall_clock(moment, zone)
    return _("%(weekday)s, %(day)s, at %(time)s") % {
        "weekday": date_format(local, "l"),
        "day": date_format(local, "MONTH_DAY_FORMAT"),
        "time": date_format(local, "TIME_FORMAT"),
    }


def written(moment: datetime, zone: tzinfo) -> str:
    return date_format(wall_clock(moment, zone), "SHORT_DATETIME_FORMAT")
