from datetime import datetime

from django import template
from django.utils import timezone

from tournament import time_zones
from tournament.live_tables import live_tables
from tournament.models import Match
from tournament.reading.evening import Evening
from tournament.reading.online import NextRound
from tournament.reading.starts import Start
from tournament.reading.timetable import Timetable

register = template.Library()


@register.simple_tag
def start_of(match: Match | None, timetable: Timetable) -> Start | None:
    """Of an online match, whether or not it has begun."""
    return Start.of(match, timetable) if match and not match.standing_results else None


@register.filter
def has_begun(match: Match) -> bool:
    return match.pk in live_tables().progress([match.pk])


@register.simple_tag
def next_round_of(evening: Evening) -> NextRound | None:
    return NextRound.of(evening)


@register.simple_tag
def start_ahead(evening: Evening) -> datetime | None:
    """Of the online round in play, while it is still to come: it may be out a week before."""
    if not (evening.tournament.online and evening.playing):
        return None
    start = Timetable(evening.tournament, evening).start_of(min(evening.playing))
    return start if start and start > timezone.now() else None


@register.filter
def spoken(moment: datetime) -> str:
    return time_zones.spoken(moment, timezone.get_current_timezone())
