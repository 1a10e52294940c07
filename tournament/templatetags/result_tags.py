from collections.abc import Sequence

from django import template

from tournament.models import Team

register = template.Library()


@register.filter
def paired_with(teams: Sequence[Team], score: Sequence[int]) -> list[tuple[Team, int]]:
    return list(zip(teams, score, strict=True))
