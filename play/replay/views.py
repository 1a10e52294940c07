"""Who gets a replay or its records, and from when on."""

import json
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from play.friendly.views import guest_view, room_at
from play.models import Guest, Table
from play.replay.reel import Reel
from play.room import Room, WayBack, room_of
from play.state.course import OneGame
from rules_engine.contract import Json, RuleError
from tournament.models import Account, Link, Match, Tournament
from tournament.views.access import match_view


@gzip_page
@never_cache
@require_safe
def for_anyone(request: HttpRequest, slug: str, match_id: int) -> HttpResponse:
    """Of a tournament that is not published, only for those at its desk."""
    matches = Match.objects.published().filter(round__tournament__slug=slug)
    match = get_object_or_404(matches.in_full(), pk=match_id)
    if match.tournament.published:
        round_path = reverse("public:round", args=[slug, match.round.number])
        back = WayBack(round_path, _("Back to the round"))
        rules_path = reverse("public:rules", args=[slug])
    elif _sits_at_desk(request, match):
        back = WayBack(reverse("admin:desk", args=[match.tournament_id]), _("Back to the desk"))
        rules_path = reverse("public:game_rules", args=[match.tournament.game])
    else:
        raise Http404
    return _of_match(request, match, room_of(match, back=back, rules_path=rules_path))


@gzip_page
@require_safe
@match_view
def for_player(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    back = WayBack(link.get_absolute_url(), _("Back to your page"))
    room = room_of(match, back=back, rules_path=reverse("player:rules", args=[link.pk]))
    return _of_match(request, match, room)


@gzip_page
@guest_view
@require_safe
def for_guest(request: HttpRequest, guest: Guest) -> HttpResponse:
    friendly = guest.friendly
    back = WayBack(friendly.get_absolute_url(), _("Back to the table"))
    room = replace(room_at(friendly), back=back)
    table = friendly.tables.filter(is_open=False).last()
    if table is None:
        return _not_yet(request, room)
    return _answer(request, room, [Reel.of(table, OneGame())], f"{friendly.game}-{table.pk}")


def _sits_at_desk(request: HttpRequest, match: Match) -> bool:
    user = request.user
    if not isinstance(user, Account) or not user.is_staff:
        return False
    return Tournament.objects.staffed_by(user).filter(pk=match.tournament_id).exists()


def _of_match(request: HttpRequest, match: Match, room: Room) -> HttpResponse:
    # After the results were read: a table closes in the transaction that stores its result.
    tables = list(Table.objects.filter(match=match))
    if not match.standing_results or any(table.is_open for table in tables):
        return _not_yet(request, room)
    reels = [Reel.of(table, match.round.bracket) for table in tables]
    name = f"{match.tournament.slug}-{match.round.number}-{match.table}"
    return _answer(request, room, reels, name)


def _answer(request: HttpRequest, room: Room, reels: Sequence[Reel], name: str) -> HttpResponse:
    if not any(reel.has_moves for reel in reels):
        message = _("Nothing of this match was played live, so there is nothing to replay.")
        return _refuse(request, room, message, HTTPStatus.NOT_FOUND)
    if "records" in request.GET:
        return _download(request, room, reels, name)
    context = {
        "room": room,
        "game_template": f"play/{room.game}.html",
        "reels": [_for_the_page(reel) for reel in reels],
    }
    return render(request, "play/replay.html", context)


def _for_the_page(reel: Reel) -> Json:
    """Altered events end the steps early, and the packs must still be checked."""
    steps: list[Json] = []
    is_whole = True
    try:
        for step in reel.steps():
            steps.append(step)
    except RuleError:
        is_whole = False
    return {"key": reel.key, "steps": steps, "is_whole": is_whole, "packs": reel.packs()}


def _download(request: HttpRequest, room: Room, reels: Sequence[Reel], name: str) -> HttpResponse:
    try:
        lines = [f"{json.dumps(record)}\n" for reel in reels for record in reel.records()]
    except RuleError:
        message = _("The stored moves break the rules. Show this to the organizers.")
        return _refuse(request, room, message, HTTPStatus.CONFLICT)
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.jsonl")
    headers = {"Content-Disposition": disposition}
    return HttpResponse("".join(lines), content_type="application/jsonl", headers=headers)


def _not_yet(request: HttpRequest, room: Room) -> HttpResponse:
    message = _("The replay shows everything, so it opens only once the match has its result.")
    return _refuse(request, room, message, HTTPStatus.CONFLICT)


def _refuse(request: HttpRequest, room: Room, message: str, status: HTTPStatus) -> HttpResponse:
    context = {"room": room, "message": message}
    return render(request, "play/replay_refused.html", context, status=status)
