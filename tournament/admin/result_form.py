"""A result as the desk enters it, with the ways in which a match may end early."""

from copy import copy
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from tournament.models import Account, Match, Result
from tournament.models.results import REASON_LENGTH
from tournament.operations import absences, results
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

    def __init__(self, *args: Any, match: Match, **kwargs: Any) -> None:
        if shown := next(iter(match.standing_results), None):
            kwargs |= {"games": shown.games, "winner": shown.winner}
        super().__init__(*args, match=match, **kwargs)
        self.fields["absent"].choices = [(side, match.teams[side]) for side in match.present]  # type: ignore[attr-defined]
        self.initial["replaces"] = match.latest_version
        if result := match.result:
            self.initial["absent"] = [side for side in result.absent if side in match.present]
            self.initial["time_called"] = result.kind == Result.Kind.TIME_CALLED
        if match.tournament.is_dice:
            self.fields["time_called"].label = _("Time was called: whoever led takes the table")
            self.fields["absent"].help_text = _("The table plays on as long as two are left.")
        if match.status == Match.Status.OUT and not match.live:
            self.game_fields[0][0].field.widget.attrs["autofocus"] = True
        if "turn_round" in self.data and self._has_sides_to_swap:
            self._turn_round()

    @property
    def can_be_turned_round(self) -> bool:
        """Not again after a query: the fields are turned already, and would be turned back."""
        return self._has_sides_to_swap and "turn_round" not in self.data

    @property
    def _has_sides_to_swap(self) -> bool:
        results = self.match.standing_results
        return bool(results) and not (self.asks_winner or results[0].absent)

    def _turn_round(self) -> None:
        """In what was sent, so that after a refusal the fields show what was tried."""
        data = self.data = copy(self.data)
        for left, right in self._names:
            data[left], data[right] = data.get(right, ""), data.get(left, "")  # type: ignore[index]

    @property
    def is_unusual(self) -> bool:
        return bool(self["absent"].value() or self["time_called"].value())

    @property
    def is_queried(self) -> bool:
        return self.has_error(NON_FIELD_ERRORS, "unlikely_score") or "insist" in self.data

    @transaction.atomic
    def enter(self, by: Account) -> Result | None:
        """None if a dice table has only lost players, and plays on."""
        data = self.cleaned_data
        asked = {key: data[key] for key in ("replaces", "reason")}
        if absent := data["absent"]:
            # With no games typed, those on the pad or the live table stand.
            games = data["games"] or ([] if self.match.result else None)
            walkover = absences.record_no_show(self.match, absent, games=games, by=by, **asked)
            if walkover or not games:
                return walkover
        asked |= {key: data[key] for key in ("winner", "insist", "time_called")}
        return results.enter_result(self.match, data["games"], **asked, by=by)
