"""A match in a list, for any number of sides."""

from dataclasses import dataclass

from django import template

from tournament.models import Match, Team
from tournament.reading.live_status import LiveStatus

register = template.Library()


@dataclass(frozen=True)
class SideLine:
    position: int
    team: Team
    is_absent: bool
    # Only at dice, where a table is one game and has one winner.
    rounds_won: int | None
    has_won: bool


@register.simple_tag
def side_lines(match: Match, live: LiveStatus | None = None) -> list[SideLine]:
    """By the result that counts or, given the status of a live table, as the game stands."""
    result, rounds = match.result, None
    if match.tournament.is_dice and result and result.games:
        rounds = result.games[0]
    elif match.tournament.is_dice and live and live.progress:
        rounds = live.progress.score
    return [
        SideLine(
            position,
            team,
            is_absent=position in result.absent if result else position not in match.present,
            rounds_won=rounds[position] if rounds else None,
            has_won=result is not None and result.winner == position,
        )
        for position, team in enumerate(match.teams)
    ]
