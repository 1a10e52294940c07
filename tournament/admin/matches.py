"""One table: its result, its dealer and scribe, and whether it plays live."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament.admin.pages import account, show
from tournament.models import Account, Action, Match, Result, Tournament
from tournament.models.matches import MatchQuerySet
from tournament.models.results import REASON_LENGTH
from tournament.operations import absences, results, roles, seating
from tournament.refusals import Gone
from tournament.views.cut_form import CutForm
from tournament.views.refusing import refusal_as_message, refusal_on_form
from tournament.views.score_form import ScoreForm


class ResultForm(ScoreForm):
    replaces = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(
        label=_("Why is it changed? (optional)"), max_length=REASON_LENGTH, required=False
    )
    time_called = forms.BooleanField(
        label=_("Time was called: the last game counts as it stood"), required=False
    )
    absent = forms.TypedMultipleChoiceField(
        label=_("Did not come, or left"),
        help_text=_("Above, enter only the games that were finished."),
        widget=forms.CheckboxSelectMultiple,
        coerce=int,
        required=False,
    )
    insist = forms.BooleanField(label=_("It really ended like that"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["absent"].choices = list(enumerate(self.match.teams))  # type: ignore[attr-defined]
        self.initial["replaces"] = self.match.latest_version
        if result := self.match.result:
            self.initial["absent"] = result.absent
            self.initial["time_called"] = result.kind == Result.Kind.TIME_CALLED
        if self.match.status == Match.Status.OUT:
            self.game_fields[0][0].field.widget.attrs["autofocus"] = True

    @property
    def is_unusual(self) -> bool:
        return bool(self["absent"].value() or self["time_called"].value())

    def enter(self, by: Account) -> Result:
        data = self.cleaned_data
        asked = {key: data[key] for key in ("replaces", "reason")}
        if data["absent"]:
            # With no games typed, those on the pad or the live table stand.
            games = data["games"] or ([] if self.match.result else None)
            return absences.record_no_show(self.match, data["absent"], games=games, by=by, **asked)
        asked |= {key: data[key] for key in ("insist", "time_called")}
        return results.enter_result(self.match, data["games"], **asked, by=by)

    @property
    def is_queried(self) -> bool:
        return self.has_error(NON_FIELD_ERRORS, "unlikely_score") or "insist" in self.data


class PickRolesForm(forms.Form):
    def __init__(self, *args: Any, seats: Mapping[int, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, label, seat in (("dealer", _("Dealer"), 0), ("scribe", _("Scribe"), 1)):
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=list(seats.items()), coerce=int, initial=seat
            )


def result(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse:
    match = get_object_or_404(_matches(tournament).published(), pk=match_id)
    form = ResultForm(
        request.POST.copy() or None,
        match=match,
        games=next((result.games for result in match.standing_results), ()),
    )
    if form.is_valid():
        with refusal_on_form(form):
            began = timezone.now()
            entered = form.enter(account(request))
            message = _("Saved for table %(table)s: %(games)s.")
            messages.success(request, message % {"table": match.table, "games": entered})
            for entry in tournament.history.filter(
                action=Action.TREE_FOLLOWED, created_at__gte=began
            ):
                messages.warning(request, str(entry))
            return _on_to_the_next(match)
        # The page now shows the latest version, so sending it again is a decision.
        form.data["replaces"] = match.latest_version
    return show(request, tournament, "match.html", match=match, form=form)


def settle(request: HttpRequest, tournament: Tournament, match_id: int, version: int) -> None:
    results.confirm_result(_match(tournament, match_id), version, by=account(request))


def reopen(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    absences.reopen_match(_match(tournament, match_id), by=account(request))


def set_live(request: HttpRequest, tournament: Tournament, match_id: int) -> None:
    live = request.POST.get("live") == "true"
    seating.set_live(_match(tournament, match_id), live, by=account(request))


def assign_roles(request: HttpRequest, tournament: Tournament, match_id: int) -> HttpResponse:
    match = get_object_or_404(_matches(tournament), pk=match_id)
    way, by = request.POST.get("way"), account(request)
    cut_form = CutForm(request.POST if way == "cards" else None, match=match)
    pick_form = PickRolesForm(
        request.POST if way == "pick" else None,
        seats={seat.number: seat.player.name for seat in match.seats.all()},
        initial={} if match.dealer is None else {"dealer": match.dealer, "scribe": match.scribe},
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


def _on_to_the_next(match: Match) -> HttpResponse:
    """Someone with a pile of score sheets wants the next paper table; otherwise the desk."""
    waiting = match.round.matches.filter(live=False).without_result()
    following = waiting.filter(table__gt=match.table).first() or waiting.first()
    if following and not match.result:
        return redirect("admin:match", match.tournament_id, following.pk)
    return redirect("admin:desk", match.tournament_id)


def _matches(tournament: Tournament) -> MatchQuerySet:
    return Match.objects.filter(round__tournament=tournament).in_full()


def _match(tournament: Tournament, pk: int) -> Match:
    if match := _matches(tournament).filter(pk=pk).first():
        return match
    raise Gone
