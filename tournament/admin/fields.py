"""Form fields of the admin's own."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournament.formats.standings import Criterion
from tournament.refusals import BadValue
from tournament.slugs import typed_slug
from tournament.words.typed import read_words


class CriteriaWidget(forms.MultiWidget):
    template_name = "organizer/parts/criteria_widget.html"

    def __init__(self, offered: Mapping[Criterion, StrOrPromise]) -> None:
        choices = [("", "–"), *offered.items()]
        super().__init__([forms.Select(choices=choices) for _criterion in offered])

    def decompress(self, value: list[str] | None) -> list[str]:
        return value or []


class CriteriaField(forms.Field):
    """One drop-down for each place in the order. Empty ones are passed over."""

    def __init__(self, offered: Mapping[Criterion, StrOrPromise]) -> None:
        super().__init__(
            label=_("What decides the ranking, in this order"),
            widget=CriteriaWidget(offered),
            error_messages={"required": _("Choose at least one criterion.")},
        )
        self.offered = offered

    def to_python(self, value: list[str | None] | None) -> list[str]:
        chosen = [name for name in value or [] if name]
        if len(set(chosen)) < len(chosen) or not set(chosen) <= self.offered.keys():
            raise forms.ValidationError(_("Name each criterion only once."))
        return chosen


class WordsField(forms.Field):
    widget = forms.Textarea({"rows": 4, "spellcheck": "false"})

    def prepare_value(self, value: list[str] | str | None) -> str | None:
        return ", ".join(value) if isinstance(value, list) else value

    def to_python(self, value: str | None) -> list[str]:
        try:
            return read_words(value or "")
        except BadValue as refusal:
            raise forms.ValidationError(refusal.message, code=refusal.code) from None


class ShortNameField(forms.SlugField):
    def __init__(self, **kwargs: Any) -> None:
        invalid = _("Use letters from a to z or digits, as in “stefani-2”.")
        super().__init__(**kwargs | {"error_messages": {"invalid": invalid}})

    def to_python(self, value: str | None) -> str:
        return typed_slug(super().to_python(value) or "")


class TickedField(forms.ModelMultipleChoiceField[Any]):
    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> Any:
        """SQLite overflows on a look-up of several ids if one is absurdly large."""
        if any(len(str(pk)) > len(str(2**31)) for pk in value or []):
            raise forms.ValidationError(self.error_messages["invalid_list"])
        return super().clean(value)
