"""The timetable's forms: proposing one, editing a round's slot, and shifting."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.models import Slot
from tournament.models.brackets import MOST_ROUNDS
from tournament.models.timetables import LONGEST_ROUND
from tournament.operations.timetables import LONGEST_SHIFT
from tournament.reading.timetable import Timetable
from tournament.views.local_time import LocalTimeField


class ProposalForm(forms.Form):
    first_start = LocalTimeField(label=_("The first round starts"))
    minutes = forms.IntegerField(
        label=_("Time limit of a round, in minutes"),
        help_text=_("Left empty: 15 minutes for each game of a match."),
        min_value=1,
        max_value=LONGEST_ROUND,
        required=False,
    )
    rounds_a_day = forms.IntegerField(
        label=_("Rounds a day"),
        help_text=_("Left empty: all in one go."),
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
    )
    days_apart = forms.TypedChoiceField(
        label=_("If it takes several days, play"),
        choices=[(1, _("every day")), (7, _("every week")), (14, _("every other week"))],
        coerce=int,
        empty_value=1,  # type: ignore[arg-type]
        required=False,
    )

    def explain_online(self) -> None:
        self.fields["minutes"].help_text = _(
            "Left empty: 15 minutes for each game of a match. Within it, teams can agree on a"
            " later start. For one round a week, give them six days: 8640."
        )


class SlotForm(forms.ModelForm[Slot]):
    class Meta:
        model = Slot
        fields = ["start", "minutes", "break_minutes", "break_name"]
        field_classes = {"start": LocalTimeField}

    def __init__(self, *args: Any, timetable: Timetable, number: int, **kwargs: Any) -> None:
        stored = timetable.slot_of(number)
        initial = forms.model_to_dict(stored, self.Meta.fields)
        blank = Slot(number=number)
        kwargs.update(instance=blank, initial=initial, prefix=str(number))
        super().__init__(*args, **kwargs)
        self.lines = [line for line in timetable.lines if line.round_number == number]
        start: Any = self.fields["start"]
        start.known, start.required = stored.start, number == 1
        usual = timetable.workloads[number - 1].minutes
        self.fields["minutes"].widget.attrs.update(placeholder=usual, min=1)
        self.fields["break_minutes"].widget.attrs.update(min=1)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("break_name") and not (data.get("break_minutes") or self.errors):
            self.add_error("break_minutes", _("Say how long the break is, or remove its name."))
        return data


class ShiftForm(forms.Form):
    from_round = forms.TypedChoiceField(label=_("From"), coerce=int)
    minutes = forms.IntegerField(
        label=_("Minutes later"),
        help_text=_("With a minus, earlier."),
        min_value=-LONGEST_SHIFT,
        max_value=LONGEST_SHIFT,
        initial=15,
    )
    later_days = forms.BooleanField(label=_("Shift the later days too"), required=False)

    def __init__(self, *args: Any, timetable: Timetable, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"prefix": "shift"})
        rounds: Any = self.fields["from_round"]
        rounds.choices = [(n, str(timetable.slot_of(n))) for n in timetable.round_numbers]
        if len(timetable.days) < 2:
            del self.fields["later_days"]
