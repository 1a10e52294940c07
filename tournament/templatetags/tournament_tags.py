from dataclasses import dataclass

import segno
from django import template
from django.db.models import Count, QuerySet
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from tournament.live_tables import live_tables
from tournament.models import Link, Match, Result, Seat, Team, Tournament
from tournament.reading import planning, presets
from tournament.reading.evening import Evening
from tournament.rulebook.card_names import card_name

register = template.Library()
register.filter(card_name)
register.filter(presets.overrun_warning)

CLOCKWISE = {
    2: ("south", "north"),
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
}


@dataclass(frozen=True)
class Chair:
    seat: Seat
    side: int
    label: str
    is_mine: bool
    is_absent: bool
    direction: str
    deals: bool
    writes: bool
    cut: list[str]


@register.filter
def chairs(match: Match, viewer: Seat | None = None) -> list[Chair]:
    """The seats as they are drawn around a table, with the viewer's at the bottom."""
    seats, sides, present = match.seats.all(), len(match.sides.all()), match.present
    labels = {False: _("Seat %(seat)s"), True: _("You: seat %(seat)s")}
    bottom = viewer.number if viewer else 0
    return [
        Chair(
            seat=seat,
            side=seat.number % sides,
            label=labels[seat == viewer] % {"seat": seat.number + 1},
            is_mine=seat == viewer,
            is_absent=seat.number % sides not in present,
            direction=CLOCKWISE[len(seats)][(seat.number - bottom) % len(seats)],
            deals=seat.number == match.dealer,
            writes=seat.number == match.scribe,
            cut=[card_name(cut[str(seat.number)]) for cut in match.cut if str(seat.number) in cut],
        )
        for seat in seats
    ]


@register.filter
def stance(result: Result, link: Link) -> str:
    """What the holder's side has said to a version: "agrees", "disputes" or nothing yet."""
    seat = result.match.seat_of(link)
    for reply in result.replies.all():
        if seat and reply.side == seat.side:
            return "agrees" if reply.agrees else "disputes"
    return ""


@register.filter
def watch_path(match: Match) -> str:
    """Empty unless anyone can watch the match now."""
    is_running = match.live and match.status == Match.Status.OUT
    return live_tables().watch_path(match) if is_running and match.tournament.published else ""


@register.filter
def replay_path(match: Match, link: Link | None = None) -> str:
    """Empty unless the match was finished live. It takes no query, so lists may use it."""
    was_played = match.live and match.result is not None and bool(match.result.games)
    return live_tables().replay_path(match, link) if was_played else ""


@register.filter
def replay_path_of_any_part(match: Match) -> str:
    """Also for a match that began live and ended otherwise. That takes a query."""
    was_played = bool(match.standing_results) and live_tables().has_begun([match.pk])
    return live_tables().replay_path(match) if was_played else ""


@register.filter
def lacking_partners(tournament: Tournament) -> QuerySet[Team]:
    teams = tournament.teams.filter(withdrawn=False).annotate(size=Count("players__position"))
    return (
        teams.filter(size__lt=tournament.team_size).order_by("number").prefetch_related("players")
    )


@register.filter
def misfits(evening: Evening) -> list[str]:
    plan = planning.plan_for(evening.brackets, evening.team_count, evening.tournament.game)
    return [planning.sentence(problem, evening.brackets) for problem in plan.problems]


@register.filter
def needs(evening: Evening) -> str:
    return presets.needs(evening.brackets, evening.team_count, evening.tournament.game)


@register.simple_tag
def qr_code(*parts: str) -> SafeString:
    # A fixed mask: trying all eight would make a page of 500 codes take seconds.
    code = segno.make_qr("".join(parts), error="m", mask=2)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass="qr"))


@register.simple_tag(takes_context=True)
def admin_tab(context: template.RequestContext, label: str, page: str, *below: str) -> SafeString:
    """A link to one of the tournament's admin pages, marked when on it or on one below it."""
    here = context["request"].resolver_match.url_name
    return format_html(
        '<a href="{}"{}>{}</a>',
        reverse(f"admin:{page}", args=[context["tournament"].pk]),
        SafeString(' aria-current="page"') if here in (page, *below) else "",
        label,
    )
