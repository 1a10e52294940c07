"""One table: its result, its dealer and scribe, and whether it plays live."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament.admin import live
from tournament.admin.pages import account, match_of, matches_of, show
from tournament.admin.result_form import ResultForm
from tournament.disciplines import discipline_of
from tournament.models import Action, Match, Result, Tournament
from tournament.operations import absences, results, roles, seating
from tournament.refusals import MatchEnded
from tournament.views.cut_form import CutForm
from tournament.views.refusing import refusal_as_message, refusal_on_form


class PickRolesForm(forms.Form):
    def __init__(
        self, *args: Any, tournament: Tournament, seats: Mapping[int, str], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        for name, label, seat in (("dealer", _("Dealer"), 0), ("scribe", _("Scribe"), 1)):
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=list(seats.items()), coerce=int, initial=seat
            )
        if not discipline_of(tournament).has_dealer:
            del self.fields["dealer"]


def result(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse:
    match = get_object_or_404(matches_of(tournament).published(), pk=match_id)
    form = ResultForm(request.POST.copy() or None, match=match)
    if form.is_valid():
        with refusal_on_form(form):
            began = timezone.now()
            entered = form.enter(account(request))
            if entered is None:
                messages.success(request, str(tournament.history.first()))
                return redirect("admin:match", tournament.pk, match.pk)
            report_result(request, match, entered, began)
            return _on_to_the_next(match)
        # The page now shows the latest version, so sending it again is a decision.
        form.data["replaces"] = match.latest_version
    return show(
        request,
        tournament,
        "match.html",
        match=match,
        form=form,
        is_in_doubt=match.status in (Match.Status.CONFLICT, Match.Status.UNCONFIRMED),
        **live.panel(request, match),
    )


def settle(
    request: HttpRequest, tournament: Tournament, match_id: int, version: int
) -> HttpResponse:
    match, began = match_of(tournament, match_id), timezone.now()
    results.confirm_result(match, version, by=account(request))
    report_result(request, match, match.results.get(version=version), began)
    return redirect("admin:desk", tournament.pk)


def reopen(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    absences.reopen_match(match_of(tournament, match_id), by=account(request))


def set_absent(request: HttpRequest, tournament: Tournament, match_id: int, side: int) -> None:
    match, by = match_of(tournament, match_id), account(request)
    if request.POST.get("absent") == "true":
        if match.standing_results:
            raise MatchEnded(match.table)
        absences.record_no_show(match, [side], replaces=match.latest_version, by=by)
    else:
        absences.record_arrival(match, side, by=by)
    messages.success(request, str(tournament.history.first()))


def set_live(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    match, is_live = match_of(tournament, match_id), request.POST.get("live") == "true"
    seating.set_live(match, is_live, by=account(request))
    if match.round.is_published:
        match.refresh_from_db(fields=["table"])  # On paper it may have needed another.
        live_now = _("Table %(table)s now plays live.")
        on_paper = _("Table %(table)s now plays on paper. Its pad has the score so far.")
        messages.success(request, (live_now if is_live else on_paper) % {"table": match.table})


def assign_roles(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse:
    match = get_object_or_404(matches_of(tournament), pk=match_id)
    way, by = request.POST.get("way"), account(request)
    cut_form = CutForm(request.POST if way == "cards" else None, match=match)
    pick_form = PickRolesForm(
        request.POST if way == "pick" else None,
        tournament=tournament,
        seats={s.number: s.player.name for s in match.seats.all() if s.side in match.present},
        initial={} if match.scribe is None else {"dealer": match.dealer, "scribe": match.scribe},
    )
    with refusal_as_message(request):
        if way == "site":
            roles.cut_by_site(match, by=by)
        elif way == "table":
            roles.leave_cut_to_table(match, by=by)
        elif cut_form.is_valid():
            roles.enter_cut(match, cut_form.ranks, by=by)
        elif pick_form.is_valid():
            roles.pick_roles(match, **pick_form.cleaned_data, by=by)
        if way and not (cut_form.errors or pick_form.errors):
            return redirect(request.path)
    context = {"match": match, "cut_form": cut_form, "pick_form": pick_form}
    return show(request, tournament, "roles.html", **context)


def report_result(request: HttpRequest, match: Match, entered: Result, began: datetime) -> None:
    """With the later pairings that have followed it since `began`."""
    messages.success(request, _saved(match, entered))
    history = match.tournament.history
    for entry in history.filter(action=Action.TREE_FOLLOWED, created_at__gte=began):
        messages.warning(request, str(entry))


def _saved(match: Match, entered: Result) -> str:
    """It names who came out ahead, so that a score typed the wrong way round is noticed."""
    said = _("Saved for table %(table)s: %(games)s.") % {"table": match.table, "games": entered}
    return f"{said} {_outcome(match, entered)}".strip()


def _outcome(match: Match, result: Result) -> str:
    if result.winner is not None:
        return _("Winner: %(player)s.") % {"player": match.teams[result.winner]}
    if match.tournament.is_dice or result.absent:
        return ""
    won = [sum(game[side] > game[1 - side] for game in result.games) for side in (0, 1)]
    if won[0] == won[1]:
        return ""
    lead = {"won": max(won), "lost": min(won), "team": match.teams[won.index(max(won))]}
    return _("That makes %(won)s:%(lost)s for %(team)s.") % lead


def _on_to_the_next(match: Match) -> HttpResponse:
    """Someone with a pile of score sheets wants the next paper table; otherwise the desk."""
    waiting = match.round.matches.filter(live=False).without_result()
    later = Q(sitting=match.sitting, table__gt=match.table) | Q(sitting__gt=match.sitting)
    following = waiting.filter(later).first() or waiting.first()
    if following and not match.result:
        return redirect("admin:match", match.tournament_id, following.pk)
    return redirect("admin:desk", match.tournament_id)
