from django import template

from tournament.models import Match
from tournament.reading.evening import Evening
from tournament.reading.timetable import Line, Timetable

register = template.Library()


@register.simple_tag
def timetable_of(evening: Evening) -> Timetable:
    return Timetable(evening.tournament, evening)


@register.simple_tag
def running_line(evening: Evening, timetable: Timetable) -> Line | None:
    """The first sitting that still lacks a result. Paper matches go before live ones."""
    if not timetable or not evening.playing:
        return None
    out = Match.objects.filter(round=evening.current).without_result().order_by("live", "sitting")
    return timetable.line_of(min(evening.playing), out.values_list("sitting", flat=True)[0])


@register.filter
def line_of(timetable: Timetable, match: Match) -> Line | None:
    return timetable.line_of(match.round.number, match.sitting)
