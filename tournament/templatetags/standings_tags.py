from collections.abc import Iterable, Sequence

from django import template
from django_stubs_ext import StrOrPromise

from tournament.disciplines import discipline_of
from tournament.formats.standings import Criterion
from tournament.models import Team, Tournament
from tournament.reading import figures, stage_names
from tournament.reading.reasons import Reason
from tournament.reading.stages import Standing
from tournament.reading.standings import Place

register = template.Library()

register.filter(stage_names.stage_name)
register.filter(stage_names.part_name)
register.filter(figures.figure)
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
