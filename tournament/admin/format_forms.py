"""Choosing a format: from the presets, or stage by stage."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.forms import model_to_dict
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from tournament.formats import Format
from tournament.models import Bracket
from tournament.models.brackets import FORMAT_NAMES
from tournament.operations.tournaments import BRACKET_SETTINGS, MOST_BRACKETS
from tournament.presets import PRESETS, needs

USUAL_FIELD = 16
LARGEST_FIELD = 3000


def preset_choices(teams: int) -> list[tuple[str, str]]:
    label = '<span class="preset"><strong>{}</strong> <span>{}</span> <em>{}</em></span>'
    return [
        (key, format_html(label, p.name, p.description, needs(p.brackets(teams), teams)))
        for key, p in PRESETS.items()
    ]


class PresetForm(forms.Form):
    """What each preset needs is worked out for the number of teams in the same form."""

    expected_teams = forms.IntegerField(
        label=_("About how many teams?"), min_value=2, max_value=LARGEST_FIELD, required=False
    )
    preset = forms.ChoiceField(label=_("Format"), widget=forms.RadioSelect, required=False)

    def __init__(self, *args: Any, teams: int = 0, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.teams = teams if teams > 1 else USUAL_FIELD
        self.fields["expected_teams"].initial = self.teams
        with suppress(forms.ValidationError):
            typed = self.fields["expected_teams"].clean(self["expected_teams"].value())
            self.teams = typed or self.teams
        self.fields["preset"].choices = preset_choices(self.teams)  # type: ignore[attr-defined]
        self.fields["expected_teams"].widget.attrs |= {
            "hx-get": reverse("admin:presets"),
            "hx-trigger": "input delay:250ms",
            "hx-include": "[name=preset]",
            "hx-target": "#id_preset",
            "hx-swap": "outerHTML",
        }

    @property
    def brackets(self) -> list[Bracket]:
        return PRESETS[self.cleaned_data["preset"] or next(iter(PRESETS))].brackets(self.teams)


class BracketForm(forms.ModelForm[Bracket]):
    """Fields that the chosen format has no use for are hidden by format.js, and ignored."""

    class Meta:
        model = Bracket
        fields = BRACKET_SETTINGS
        help_texts = {
            "round_count": _("Left empty: three, or fewer in a very small field."),
            "take": _("The best of the stage before. Left empty: all."),
        }

    def __init__(self, *args: Any, number: int, begun: int, **kwargs: Any) -> None:
        """`begun` counts the stages that have a round."""
        super().__init__(*args, **kwargs)
        if number == 1:
            del self.fields["take"]
        elif number > begun:
            choices = [("", _("no further stage")), *FORMAT_NAMES.items()]
            self.fields["format"] = forms.ChoiceField(
                label=_("Format"), choices=choices, required=False
            )
            self.initial["format"] = kwargs.get("initial", {}).get("format", "")
        for name, field in self.fields.items():
            field.disabled = number < begun or (number == begun and name != "round_count")

    def bracket(self) -> Bracket | None:
        if not self.cleaned_data.get("format"):
            return None
        bracket = self.instance
        if not self.fields["format"].disabled:
            bracket.round_count = None if bracket.has_schedule else bracket.round_count
            bracket.groups = bracket.groups if bracket.format == Format.ROUND_ROBIN else 1
            bracket.third_place &= bracket.format == Format.KNOCKOUT
        return bracket


def bracket_forms(data: Any, stored: Sequence[Bracket], *, begun: int) -> list[BracketForm]:
    """One for each stage, and an empty one for a further stage."""
    initials = [model_to_dict(bracket, BRACKET_SETTINGS) for bracket in stored] + [{}]
    return [
        BracketForm(data, prefix=f"stage{number}", initial=initial, number=number, begun=begun)
        for number, initial in enumerate(initials[:MOST_BRACKETS], start=1)
    ]
