"""The scribe's pad: its three pages, and the calls that their scripts make."""

import json
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rules_engine.contract import Json
from tournament.live_tables import Progress
from tournament.models import Link, Match, PadLine, Result, Tournament
from tournament.nesting import MOST_LEVELS, is_too_deep
from tournament.operations import pad, results
from tournament.pad.lines import unreadable
from tournament.reading import pads
from tournament.reading.pads import pad_of
from tournament.refusals import BadValue, MatchIsLive, NotAllowed, Refusal
from tournament.views.access import View, link_view, match_view
from tournament.views.look_up import look_up
from tournament.views.refusing import refusal_as_message, refusal_on_form
from tournament.views.score_form import ScoreForm

BODY_LIMIT = 32 * 1024
CALLED_OFF = (Result.Kind.WALKOVER, Result.Kind.NOBODY_CAME)


def pad_page(view: Callable[[HttpRequest, Link, Match], HttpResponse]) -> View:
    """A live match has no pad: whoever asks for it is sent back."""

    @wraps(view)
    def on_paper(request: HttpRequest, link: Link, match: Match, /) -> HttpResponse:
        if match.live:
            messages.info(request, MatchIsLive(match.table).message)
            return redirect(link)
        return view(request, link, match)

    return match_view(on_paper)


def pad_call(act: Callable[[Json, Link, Match], object]) -> View:
    """Takes a JSON object, and answers with the pad as it then is, or with the refusal."""

    @wraps(act)
    def call(request: HttpRequest, link: Link, match: Match, /) -> HttpResponse:
        try:
            act(_read_body(request), link, match)
        except Refusal as no:
            status = 422 if isinstance(no, BadValue) else 403 if isinstance(no, NotAllowed) else 409
            return JsonResponse({"error": no.code, "message": no.message}, status=status)
        return JsonResponse(_state(link, Match.objects.in_full().get(pk=match.pk)))

    return require_POST(match_view(call))


@require_safe
@pad_page
def front(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    """Whichever page the holder needs now."""
    if match.standing_results:
        return _render(request, "scribe/result.html", link, match)
    if pad_of(match).is_kept_by_taps(pads.lines_of(match)) or not pads.may_write(match, link):
        return _keys_page(request, link, match)
    return _scores_page(request, link, match)


@require_http_methods(["GET", "HEAD", "POST"])
@pad_page
def scores(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    if request.method != "POST":
        if pads.may_write(match, link) and results.may_correct(match):
            return _scores_page(request, link, match)
        return redirect("player:pad", link.pk, match.pk)
    form = ScoreForm(request.POST, match=match)
    if form.is_valid():
        with refusal_on_form(form), transaction.atomic():
            if "take" in request.POST:
                pad.take_over(match, by=link)
            if _enter(form, link):
                return redirect("player:pad", link.pk, match.pk)
            message = _("Saved. Come back when game %(game)s has ended.")
            messages.success(request, message % {"game": len(pads.progress(match).games) + 1})
            return redirect("player:pad_scores", link.pk, match.pk)
    return _scores_page(request, link, Match.objects.in_full().get(pk=match.pk), form)


@require_safe
@pad_page
def hands(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    if not results.may_correct(match):
        return redirect("player:pad", link.pk, match.pk)
    return _keys_page(request, link, match)


@require_POST
@pad_page
def take(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    with refusal_as_message(request):
        pad.take_over(match, by=link)
    return redirect("player:pad", link.pk, match.pk)


@require_safe
@link_view
def poll(request: HttpRequest, link: Link, match_id: int) -> HttpResponse:
    """Many phones ask every few seconds, so "nothing new" is told without loading the match."""
    matches = Match.objects.open_to(link).filter(pk=match_id)
    lines = PadLine.objects.filter(match__in=matches).count()
    if request.GET.get("since") == _stamp(link, lines):
        return HttpResponse(status=204)
    match = matches.in_full().first()
    return JsonResponse(_state(link, match)) if match else HttpResponse(status=404)


@pad_call
def write(body: Json, link: Link, match: Match) -> None:
    pad.write_lines(match, body.get("lines"), by=link)


@pad_call
def name_dealer(body: Json, link: Link, match: Match) -> None:
    if type(body.get("seat")) is not int:
        raise unreadable()
    pad.name_dealer(match, body["seat"], by=link)


@pad_call
def send(body: Json, link: Link, match: Match) -> None:
    if not isinstance(body.get("after"), str):
        raise unreadable()
    pad.send_result(match, after=body["after"], by=link)


def _enter(form: ScoreForm, link: Link) -> Result | None:
    match, games = form.match, form.cleaned_data["games"]
    if match.tournament.game != Tournament.Game.WATTEN:
        return pad.write_outcome(match, games, winner=form.cleaned_data["winner"], by=link)
    after, closing = form.data.get("after", ""), "closing" in form.data
    return pad.write_scores(match, games, after=after, closing=closing, by=link)


def _scores_page(
    request: HttpRequest, link: Link, match: Match, form: ScoreForm | None = None
) -> HttpResponse:
    if form is None:
        result = _result_for(link, match) or _as_result(pads.progress(match))
        form = ScoreForm(match=match, games=result.games, winner=result.winner)
    return _render(request, f"scribe/{match.tournament.game}/scores.html", link, match, form=form)


def _keys_page(request: HttpRequest, link: Link, match: Match) -> HttpResponse:
    table = pad_of(match).table()
    return _render(request, f"scribe/{match.tournament.game}/keys.html", link, match, table=table)


def _render(
    request: HttpRequest, template: str, link: Link, match: Match, **context: Any
) -> HttpResponse:
    state = _state(link, match)
    sheet, lines = pad_of(match), state["lines"]
    so_far = _as_result(sheet.progress(lines))
    result = _result_for(link, match)
    base = reverse("player:pad", args=[link.pk, match.pk])
    context |= {
        "link": link,
        "match": match,
        "state": state,
        # Ids come round again on a new site, where an old queue must not turn up.
        "queue": f"{base}{match.round.seed}",
        "after": lines[-1]["id"] if lines else "",
        "by_taps": sheet.is_kept_by_taps(lines),
        "so_far": so_far,
        "called_off": match.result is not None and match.result.kind in CALLED_OFF,
        "may_correct": results.may_correct(match),
        "is_uncontested": partial(results.is_uncontested, match, link),
        "entered_by_other": any(other.by_link != link for other in match.standing_results),
        "differs": result is not None
        and (result.games, result.winner) != (so_far.games, so_far.winner),
    }
    return render(request, template, context)


def _as_result(progress: Progress) -> Result:
    return Result(games=list(map(list, progress.games)), winner=progress.winner)


def _result_for(link: Link, match: Match) -> Result | None:
    """The version that a correction starts from: the holder's own, if it still stands."""
    standing = match.standing_results
    own = [result for result in standing if result.by_link == link]
    return own[-1] if own else match.result or next(iter(standing), None)


def _state(link: Link, match: Match) -> Json:
    lines = pads.lines_of(match)
    return {
        "stamp": _stamp(link, len(lines)),
        "lines": lines,
        "teams": [str(team) for team in match.teams],
        "absent": [side.position for side in match.sides.all() if side.absent],
        "players": [seat.player.name for seat in match.seats.all()],
        "firstDealer": match.dealer,
        "scribe": match.scribe_name,
        "writes": pads.may_write(match, link),
        "live": match.live,
        "timeCalled": match.round.time_called,
        "result": f"{match.latest_version} {match.status}",
    }


def _stamp(link: Link, lines: int) -> str:
    """The link was read before the match, so a stamp may be too old but never too new."""
    return f"{link.tournament.version}.{lines}"


def _read_body(request: HttpRequest) -> Json:
    text = request.read(BODY_LIMIT + 1)
    if len(text) > BODY_LIMIT:
        message = _("The pad takes at most %(limit)s KiB at a time.")
        raise BadValue("too_large", message % {"limit": BODY_LIMIT // 1024})
    if is_too_deep(text):
        message = _("The pad takes nothing that nests more than %(limit)s levels deep.")
        raise BadValue("bad_line", message % {"limit": MOST_LEVELS})
    try:
        body = json.loads(text.decode())
    except ValueError:
        raise unreadable() from None
    if not isinstance(body, dict):
        raise unreadable()
    return body


urlpatterns = [
    path("", front, name="pad"),
    path("scores/", scores, name="pad_scores"),
    path("hands/", hands, name="pad_hands"),
    path("take/", take, name="pad_take"),
    path("word/", look_up, name="pad_word"),
    path("state/", poll, name="pad_state"),
    path("lines/", write, name="pad_lines"),
    path("dealer/", name_dealer, name="pad_dealer"),
    path("result/", send, name="pad_result"),
]
