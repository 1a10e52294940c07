"""Form fields of the admin's own."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tournament.reading.criteria import CRITERION_NAMES


class CriteriaWidget(forms.MultiWidget):
    template_name = "organizer/parts/criteria_widget.html"

    def __init__(self) -> None:
        choices = [("", "–"), *CRITERION_NAMES.items()]
        super().__init__([forms.Select(choices=choices) for _criterion in CRITERION_NAMES])

    def decompress(self, value: list[str] | None) -> list[str]:
        return value or []


class CriteriaField(forms.Field):
    """One drop-down for each place in the order. Empty ones are passed over."""

    widget = CriteriaWidget

    def to_python(self, value: list[str | None] | None) -> list[str]:
        chosen = [name for name in value or [] if name]
        if len(set(chosen)) < len(chosen) or not set(chosen) <= CRITERION_NAMES.keys():
            raise forms.ValidationError(_("Name each criterion only once."))
        return chosen


class TickedField(forms.ModelMultipleChoiceField[Any]):
    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> Any:
        """SQLite overflows on a look-up of several ids if one is absurdly large."""
        if any(len(str(pk)) > len(str(2**31)) for pk in value or []):
            raise forms.ValidationError(self.error_messages["invalid_list"])
        return super().clean(value)
