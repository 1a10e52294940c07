from collections.abc import Sequence

from django import template

from tournament.models import Match, Seat, Team

register = template.Library()


@register.filter
def paired_with(teams: Sequence[Team], score: Sequence[int]) -> list[tuple[Team, int]]:
    return list(zip(teams, score, strict=True))


@register.filter
def opponents_of(match: Match, seat: Seat) -> list[Team]:
    """Those who are there."""
    return [match.teams[side] for side in match.present if side != seat.side]
