"""A match in a list, for any number of sides."""

from dataclasses import dataclass

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from tournament.models import Match, Result, Team
from tournament.reading.live_status import LiveStatus

register = template.Library()

WON = SafeString(' class="won"')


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
            side.position,
            side.team,
            is_absent=side.position in result.absent if result else side.absent,
            rounds_won=rounds[side.position] if rounds else None,
            has_won=result is not None and result.winner == side.position,
        )
        for side in match.sides.all()
    ]


# The next two stand in every row of a long list, where an include would double the page's time.


@register.filter
def game_scores(match: Match, side: int) -> str:
    """A side's points in each game of the result that counts. Dice has its rounds won instead."""
    result = match.result
    if result is None or not result.games or match.tournament.is_dice:
        return ""
    points = format_html_join(
        " ",
        "<span{}>{}</span>",
        ((WON if game[side] > game[1 - side] else "", game[side]) for game in result.games),
    )
    return format_html('<span class="game-scores" aria-hidden="true">{}</span>', points)


@register.filter
def status_tag(match: Match) -> str:
    """Empty for a match that is out on paper, or was played to its end."""
    tag, status = '<span class="{}">{}</span>', match.status
    if status == Match.Status.CONFLICT:
        return format_html(tag, "tag bad", _("disputed"))
    if status == Match.Status.UNCONFIRMED:
        return format_html(tag, "tag warn", _("unconfirmed"))
    if status == Match.Status.OUT:
        return format_html(tag, "tag live", _("live")) if match.live else ""
    if (result := match.result) and result.kind != Result.Kind.PLAYED:
        return format_html(tag, "tag", result.get_kind_display())
    return ""
