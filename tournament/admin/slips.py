"""Results from a pile of score sheets, by keyboard: table number, scores, Enter."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.admin.matches import report_result
from tournament.admin.pages import account, show
from tournament.disciplines import discipline_of
from tournament.models import Match, Tournament
from tournament.operations.results import enter_result
from tournament.reading.evening import Evening
from tournament.views.refusing import refusal_on_form
from tournament.views.score_form import ScoreForm

# The same in slips.js. Each of the separators is on some number pad.
TABLE_AND_SITTING = re.compile(r"([0-9]{1,4})(?:\s*[/.,+-]\s*([0-9]{1,2}))?")
# In the session: the match to correct, if the last entry was a slip of the finger.
JUST_ENTERED = "just_entered"


def _digits(**attrs: object) -> forms.TextInput:
    return forms.TextInput({"inputmode": "numeric", "autocomplete": "off", **attrs})


def is_due(match: Match) -> bool:
    return not match.live and match.status == Match.Status.OUT


class SlipForm(forms.Form):
    """Has room for any table's numbers, so that no key is lost while one is looked up."""

    use_required_attribute = False

    table = forms.CharField(label=_("Table"), required=False, widget=_digits(inputmode="decimal"))
    # The match whose names the scribe has seen.
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    winner = forms.CharField(
        label=_("The winner’s line"),
        help_text=_("Empty for whoever has the most rounds."),
        required=False,
        widget=_digits(maxlength=1),
    )
    insist = forms.BooleanField(label=_("It really ended like that"), required=False)

    def __init__(
        self, *args: Any, tournament: Tournament, matches: Sequence[Match], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._matches = matches
        # Known once the table's number is valid: the match to enter, or the one that is not due.
        self.match: Match | None = None
        self.other: Match | None = None
        self.games = range(1, max((m.round.bracket.games for m in matches), default=1) + 1)
        self._sides = range(discipline_of(tournament).table_size)
        for game in self.games:
            for side in self._sides:
                widget = _digits(maxlength=2, **{"aria-labelledby": f"game{game} side{side}"})
                self.fields[_name(game, side)] = forms.CharField(required=False, widget=widget)
        if not tournament.is_dice:
            del self.fields["winner"]

    @property
    def sides(self) -> list[dict[str, Any]]:
        teams = dict(enumerate(self.match.teams if self.match else []))
        return [
            {"team": teams.get(side), "fields": [self[_name(game, side)] for game in self.games]}
            for side in self._sides
        ]

    @property
    def game_fields(self) -> list[list[forms.BoundField]]:
        return [[self[_name(game, side)] for side in self._sides] for game in self.games]

    @property
    def is_queried(self) -> bool:
        return self.has_error(NON_FIELD_ERRORS, "unlikely_score") or "insist" in self.data

    def clean_table(self) -> Match:
        """The table's earliest match that waits for a result on paper."""
        typed = TABLE_AND_SITTING.fullmatch(self.cleaned_data["table"])
        if typed is None:
            raise forms.ValidationError(_("Type the table’s number, such as 7."))
        there = [
            match
            for match in self._matches
            if match.table == int(typed[1]) and (not typed[2] or match.sitting == int(typed[2]))
        ]
        self.match = next(filter(is_due, there), None)
        if self.match:
            return self.match
        facts = {"table": typed[0]}
        if not there:
            raise forms.ValidationError(_("This round has no table %(table)s.") % facts)
        self.other = there[-1]
        if self.other.standing_results:
            raise forms.ValidationError(_("Table %(table)s has a result already.") % facts)
        raise forms.ValidationError(_("Table %(table)s plays live.") % facts)

    def scores(self, match: Match) -> dict[str, Any] | None:
        """The games and the winner, or None with the reason among this form's errors."""
        typed = {name: self.cleaned_data[name] for name in self.fields if name.startswith("game")}
        form = ScoreForm(typed, match=match)
        faults = list(form.non_field_errors())
        if any(value and name not in form.fields for name, value in typed.items()):
            faults.append(gettext("These are more numbers than this table has."))
        lines = {str(side + 1): side for side in range(len(match.teams))}
        if (winner := self.cleaned_data.get("winner")) and winner not in lines:
            message = gettext("The winner’s line is a number from 1 to %(last)s.")
            faults.append(message % {"last": len(lines)})
        for fault in faults:
            self.add_error(None, fault)
        if faults:
            return None
        return {"games": form.cleaned_data["games"], "winner": lines.get(winner or "")}

    @property
    def has_scores(self) -> bool:
        return any(field.value() for fields in self.game_fields for field in fields)


def _name(game: int, side: int) -> str:
    """As `ScoreForm` names its fields."""
    return f"game{game}_side{side}"


def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    current = Evening.of(tournament).current
    # With many rounds published at once, some tables are a round ahead of the others.
    numbers = [current.number, current.number + 1] if current else []
    published = Match.objects.published().filter(
        round__tournament=tournament, round__number__in=numbers
    )
    matches = list(published.for_a_list().order_by("round__number", "sitting", "table"))
    form = SlipForm(request.POST.copy() or None, tournament=tournament, matches=matches)
    if form.is_valid() and form.match and form.has_scores:
        if form.cleaned_data["seen"] != str(form.match.pk):
            messages.info(request, gettext("Check the names, then press Enter again."))
        elif _enter(request, form, form.match):
            return redirect("admin:slips", tournament.pk)
    if form.match:
        form.data["seen"] = form.match.pk  # type: ignore[index]
    # A scribe who looks at the next slip must not type it into the one that was refused.
    holds_keys = bool(form.errors) and form.has_scores
    first = form.game_fields[0][0] if form.match else form["table"]
    first.field.widget.attrs["autofocus"] = not holds_keys
    return show(
        request,
        tournament,
        "slips.html",
        form=form,
        holds_keys=holds_keys,
        due=list(filter(is_due, matches)),
        current=current,
        has_sittings=any(match.sitting > 1 for match in matches),
        latest=next((m for m in matches if m.pk == request.session.get(JUST_ENTERED)), None),
    )


def _enter(request: HttpRequest, form: SlipForm, match: Match) -> bool:
    if scores := form.scores(match):
        with refusal_on_form(form):
            began = timezone.now()
            entered = enter_result(
                match,
                **scores,
                replaces=match.latest_version,
                insist=form.cleaned_data["insist"],
                by=account(request),
            )
            report_result(request, match, entered, began)
            request.session[JUST_ENTERED] = match.pk
            return True
    return False
