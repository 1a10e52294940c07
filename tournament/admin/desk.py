"""The desk: where the evening stands, which tables are still out, and the next step."""

from datetime import timedelta

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tournament.admin.announcements import AnnouncementForm
from tournament.admin.live import POLL_SECONDS
from tournament.admin.pages import account, show
from tournament.models import Action, Match, Tournament
from tournament.operations.tournaments import close_tournament, reopen_tournament
from tournament.reading import qualifying, standings
from tournament.reading.evening import Evening, Step
from tournament.reading.live_status import live_statuses
from tournament.reading.overview import Overview
from tournament.reading.play_offs import pressing_ties

LEADERS = 8
RESTORE_IS_NEWS_FOR = timedelta(hours=3)


def desk(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    evening = Evening.of(tournament)
    published = Match.objects.published().filter(round__tournament=tournament)
    done = published.filter(round=evening.current).exclude(pk__in=published.unsettled())
    # With many rounds published at once, the desk looks no further than the next.
    ahead = evening.current.number + 1 if evening.current else 0
    unsettled = published.unsettled().filter(round__number__lte=ahead)
    out = list(unsettled.for_a_list().order_by("round__number", "sitting", "table"))
    prefetch_related_objects([match for match in out if match.live], "seats__player")
    live = live_statuses(out)
    places = standings.places(standings.latest_bracket(tournament), named=False)
    leaders = places[:LEADERS]
    winners = [place for place in places if place.overall == 1] if evening.is_over else []
    prefetch_related_objects([place.team for place in leaders + winners], "players")
    is_between_rounds = evening.step in (Step.DRAW, Step.CLOSE)
    recent = tournament.history.filter(created_at__gt=timezone.now() - RESTORE_IS_NEWS_FOR)
    return show(
        request,
        tournament,
        "desk.html",
        evening=evening,
        out=[(match, live.get(match.pk)) for match in out],
        calls=[status for status in live.values() if status.calling],
        with_bots=[status for status in live.values() if status.replaced],
        next_match=min(
            (match for match in out if match.standing_results or not match.live),
            key=lambda match: match.status != Match.Status.CONFLICT,
            default=None,
        ),
        done=done.for_a_list(),
        poll=POLL_SECONDS if live else None,
        restored=None if tournament.closed else recent.filter(action=Action.RESTORED).first(),
        notices=qualifying.outdated_seedings(tournament),
        ties=pressing_ties(Overview.for_desk(evening)) if is_between_rounds else [],
        leaders=leaders,
        winners=winners,
        announcement_form=AnnouncementForm(tournament=tournament),
    )


def close(request: HttpRequest, tournament: Tournament) -> None:
    close_tournament(tournament, by=account(request))


def reopen(request: HttpRequest, tournament: Tournament) -> None:
    reopen_tournament(tournament, by=account(request))
