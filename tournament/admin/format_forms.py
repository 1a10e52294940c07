"""Choosing a format: from the presets, or stage by stage."""

from contextlib import suppress
from typing import Any, Self

from django import forms
from django.forms import model_to_dict
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.models import Bracket, Tournament
from tournament.models.brackets import FORMAT_NAMES
from tournament.operations.tournaments import BRACKET_SETTINGS, MOST_BRACKETS
from tournament.reading.evening import Evening
from tournament.reading.presets import PRESETS_BY_GAME, needs

USUAL_FIELD = 16
LARGEST_FIELD = 3000


def preset_choices(teams: int, game: str) -> list[tuple[str, str]]:
    label = '<span class="preset"><strong>{}</strong> <span>{}</span> <em>{}</em></span>'
    return [
        (key, format_html(label, p.name, p.description, needs(p.brackets(teams), teams, game)))
        for key, p in PRESETS_BY_GAME[game].items()
    ]


class PresetForm(forms.Form):
    """What each preset needs is worked out for the number of teams in the same form."""

    expected_teams = forms.IntegerField(
        label=_("About how many teams?"), min_value=2, max_value=LARGEST_FIELD, required=False
    )
    preset = forms.ChoiceField(label=_("Format"), widget=forms.RadioSelect, required=False)

    def offer_presets(self, game: str, teams: int = 0) -> Self:
        """Apart from `__init__`, whose arguments are the stock admin's when a tournament is new."""
        self._presets = PRESETS_BY_GAME[game]
        if game == Tournament.Game.DICE:
            self.fields["expected_teams"].label = _("About how many players?")
        self.teams = teams if teams > 1 else USUAL_FIELD
        self.fields["expected_teams"].initial = self.teams
        with suppress(forms.ValidationError):
            typed = self.fields["expected_teams"].clean(self["expected_teams"].value())
            self.teams = typed or self.teams
        self.fields["preset"].choices = preset_choices(self.teams, game)  # type: ignore[attr-defined]
        self.fields["expected_teams"].widget.attrs |= {
            "hx-get": reverse("admin:presets", query={"game": game}),
            "hx-trigger": "input delay:250ms",
            "hx-include": "[name=preset]",
            "hx-target": "#id_preset",
            "hx-swap": "outerHTML",
        }
        return self

    @property
    def brackets(self) -> list[Bracket]:
        chosen = self.cleaned_data["preset"] or next(iter(self._presets))
        return self._presets[chosen].brackets(self.teams)


class BracketForm(forms.ModelForm[Bracket]):
    """Fields that the chosen format has no use for are hidden by format.js, and ignored."""

    class Meta:
        model = Bracket
        fields = BRACKET_SETTINGS
        help_texts = {
            "round_count": _("Left empty: three, or fewer in a very small field."),
            "take": _("The best of the stage before. Left empty: all."),
        }

    def __init__(
        self, *args: Any, tournament: Tournament, number: int, begun: int, **kwargs: Any
    ) -> None:
        """`begun` counts the stages that have a round."""
        super().__init__(*args, **kwargs)
        choices = [(each.value, FORMAT_NAMES[each]) for each in discipline_of(tournament).formats]
        is_optional = number > max(begun, 1)
        self.fields["format"] = forms.ChoiceField(
            label=_("Format"),
            choices=[("", _("no further stage")), *choices] if is_optional else choices,
            required=not is_optional,
        )
        self.initial["format"] = kwargs["initial"].get("format", "")
        if tournament.is_dice:
            del self.fields["games"], self.fields["groups"], self.fields["third_place"]
            self.fields["round_count"].help_text = _("Left empty: three.")
            self.fields["take"].label = _("players that go on")
        if number == 1:
            del self.fields["take"]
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


def bracket_forms(data: Any, evening: Evening) -> list[BracketForm]:
    """One for each stage, and an empty one for a further stage."""
    initials = [model_to_dict(bracket, BRACKET_SETTINGS) for bracket in evening.brackets] + [{}]
    begun = len({round_.bracket_id for round_ in evening.rounds})
    return [
        BracketForm(
            data,
            prefix=f"stage{number}",
            initial=initial,
            tournament=evening.tournament,
            number=number,
            begun=begun,
        )
        for number, initial in enumerate(initials[:MOST_BRACKETS], start=1)
    ]
