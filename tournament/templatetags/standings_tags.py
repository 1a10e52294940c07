import re
from collections.abc import Iterable, Sequence

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django_stubs_ext import StrOrPromise

from tournament.disciplines import discipline_of
from tournament.formats.standings import Criterion, Row
from tournament.models import Team, Tournament
from tournament.reading import figures, stage_names
from tournament.reading.reasons import Reason
from tournament.reading.stages import Standing
from tournament.reading.standings import Place

register = template.Library()

register.filter(stage_names.stage_name)
register.filter(stage_names.part_name)
register.filter(figures.signed)


@register.filter
def columns(standings: Sequence[Standing], tournament: Tournament) -> list[Criterion]:
    """A knockout has none: it ranks by how far a team got."""
    return [] if any(s.place.progress for s in standings) else figures.columns(tournament.criteria)


@register.filter
def criterion_name(criterion: str, tournament: Tournament) -> StrOrPromise:
    return discipline_of(tournament).criteria[Criterion(criterion)]


@register.filter
def across_groups(places: Sequence[Place]) -> list[Standing]:
    return [Standing(place.overall, place, Reason()) for place in places]


@register.filter
def numbers(teams: Iterable[Team]) -> str:
    return ",".join(str(team.number) for team in teams)


@register.filter
def names(teams: Iterable[Team]) -> str:
    return " / ".join(map(str, teams))


# The next two stand in every row of a long table, where an include would double the page's time.


@register.simple_tag
def figure(row: Row, criterion: Criterion, tournament: Tournament) -> str:
    if criterion is Criterion.POINTS_FOR and not tournament.is_dice:
        return format_html('{}<span class="quiet">:{}</span>', row.points_for, row.points_against)
    return figures.figure(row, criterion)


@register.filter
def unbroken(name: object) -> str:
    """An initial stays on the line of the name before it."""
    return re.sub(r" (?=[^\W\d]\.)", "\N{NO-BREAK SPACE}", str(name))


@register.filter
def linked(team: Team, tournament: Tournament) -> str:
    """The team's name, which leads to its page if that is public."""
    if not tournament.published:
        return unbroken(team)
    path = reverse("public:team", args=[tournament.slug, team.number])
    return format_html('<a class="team-link" href="{}">{}</a>', path, unbroken(team))
